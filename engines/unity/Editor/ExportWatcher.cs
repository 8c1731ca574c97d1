using System;
using UnityEditor;

namespace Picket.Editor
{
    /// <summary>Has the Gizmos follow a level that is exported again.</summary>
    sealed class ExportWatcher : AssetPostprocessor
    {
        static void OnPostprocessAllAssets(
            string[] importedAssets,
            string[] deletedAssets,
            string[] movedAssets,
            string[] movedFromAssetPaths,
            bool didDomainReload
        )
        {
            if (!Array.Exists(importedAssets, path => path.EndsWith(".json", StringComparison.OrdinalIgnoreCase)))
                return;
            LoadedExport.Forget();
            SceneView.RepaintAll();
        }
    }
}
