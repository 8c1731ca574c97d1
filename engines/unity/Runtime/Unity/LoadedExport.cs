using System;
using Picket.Runtime;
using UnityEngine;

namespace Picket
{
    /// <summary>An export, which is read again only when it may have changed.</summary>
    public sealed class LoadedExport
    {
        static int imports;

        (TextAsset Asset, int Imports) source;
        LevelData data;
        Level level;

        /// <summary>Called in the editor when a file has been imported.</summary>
        public static void Forget() => imports++;

        public LevelData DataOf(TextAsset export)
        {
            if (export == null)
                throw new InvalidOperationException("Give the component a level that was exported for Unity.");
            if (source != (export, imports))
                (data, level, source) = (Game.ReadExport(export.text), null, (export, imports));
            return data;
        }

        public Level LevelOf(TextAsset export)
        {
            var current = DataOf(export);
            return level ??= new Level(current);
        }
    }
}
