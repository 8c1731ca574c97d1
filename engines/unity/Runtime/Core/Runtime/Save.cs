using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Picket.Runtime.Core;

namespace Picket.Runtime
{
    /// <summary>A real number is kept as its 64 bits in hexadecimal, which no engine can round.</summary>
    sealed class SaveWriter : Codec
    {
        readonly List<object> values = new List<object>();

        public override long Long(long value)
        {
            values.Add((double)value);
            return value;
        }

        public override double Real(double value)
        {
            values.Add(BitsOf(value).ToString("x", CultureInfo.InvariantCulture));
            return value;
        }

        public override string Text(string value)
        {
            values.Add(value);
            return value;
        }

        public string TextFor(Core.Level level) =>
            JsonWriter.Write(
                new JsonObject
                {
                    ["format"] = Save.Format,
                    ["formatVersion"] = Save.Version,
                    ["level"] = Save.FingerprintOf(level),
                    ["checksum"] = Save.ChecksumOf(values),
                    ["values"] = values,
                }
            );
    }

    sealed class SaveReader : Codec
    {
        readonly List<object> values;
        int next;

        public SaveReader(Core.Level level, string text)
        {
            var save = JsonReader.Read(text, "save");
            if (save.Raw is not JsonObject || save["format"].Raw as string != Save.Format)
                throw new ArgumentException("\"Saved\" is not a text that Save gave.");
            if (save["formatVersion"].Int != Save.Version)
                throw new ArgumentException(
                    $"The save has version {save["formatVersion"].Int}. Update the Picket package."
                );
            values = save["values"].List;
            if (save["checksum"].Text != Save.ChecksumOf(values))
                throw new ArgumentException("The save is damaged: its checksum does not match.");
            if (save["level"].Text != Save.FingerprintOf(level))
                throw new ArgumentException(
                    "The save is of another level, or its map, NPCs or trees have changed since."
                );
        }

        public override bool IsReading => true;

        public override long Long(long value) => (long)(double)values[next++];

        public override double Real(double value) => BitConverter.Int64BitsToDouble(Convert.ToInt64(Text(null), 16));

        public override string Text(string value) => (string)values[next++];
    }

    static class Save
    {
        public const string Format = "picket-save";
        public const int Version = 1;

        public static string ChecksumOf(List<object> values)
        {
            var digest = new Digest();
            foreach (object value in values)
            {
                if (value is double number)
                    digest.Long((long)number);
                else
                    digest.Text($"{value}");
            }
            return digest.ToString();
        }

        /// <summary>Of what a save rests on: the walls, the NPCs, and the nodes of the trees.</summary>
        public static string FingerprintOf(Core.Level level)
        {
            var digest = new Digest();
            digest.Long(level.Width);
            foreach (byte terrain in level.Terrain)
                digest.Long(terrain);
            foreach (var npc in level.Npcs.All)
                digest.Text(npc.Id);
            foreach (var node in level.Data.trees.SelectMany(tree => tree.nodes))
                digest.Text(node.type);
            return digest.ToString();
        }
    }
}
