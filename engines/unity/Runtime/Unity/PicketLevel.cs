using System.Collections.Generic;
using UnityEngine;

namespace Picket
{
    /// <summary>Loads a `unity` export and spawns guards that each step by themselves. PicketGame plays the whole level.</summary>
    public sealed class PicketLevel : MonoBehaviour
    {
        [Tooltip("A level exported with the target \"unity\".")]
        public TextAsset export;

        [Tooltip("Spawned once for each NPC. Leave it empty to place guards yourself.")]
        public PicketGuard guardPrefab;
        public Transform player;
        public bool playerIsCrouching;

        public readonly HashSet<CoverPointData> ReservedCover = new HashSet<CoverPointData>();
        public readonly List<PicketGuard> Guards = new List<PicketGuard>();

        readonly LoadedExport drawn = new LoadedExport();
        Level level;

        public Level Level => level ??= new Level(JsonUtility.FromJson<LevelData>(export.text));

        public Vector3 ToWorld(GridPoint point)
        {
            var world = Level.ToWorld(point);
            return new Vector3((float)world.x, (float)world.y, (float)world.z);
        }

        public GridPoint ToGrid(Vector3 position) => Level.ToGrid(position.x, position.z);

        void Start()
        {
            if (guardPrefab == null)
                return;
            foreach (var npc in Level.Data.npcs)
            {
                var guard = Instantiate(guardPrefab);
                (guard.name, guard.level, guard.npc) = (npc.name, this, npc.id);
            }
        }

        void OnValidate()
        {
            if (!Application.isPlaying)
                level = null;
        }

        void OnDrawGizmosSelected()
        {
            if (export != null)
                LevelGizmos.Draw(
                    Application.isPlaying ? Level : drawn.LevelOf(export),
                    (x, y, off) => new Vector3((float)x, off, (float)y)
                );
        }
    }
}
