using System.Collections.Generic;
using UnityEngine;

namespace Picket
{
    /// <summary>Loads a `unity` export, spawns its guards, and draws it in the Scene view.</summary>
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
            if (guardPrefab == null) return;
            foreach (var npc in Level.Data.npcs)
            {
                var guard = Instantiate(guardPrefab);
                (guard.name, guard.level, guard.npc) = (npc.name, this, npc.id);
            }
        }

        void OnValidate()
        {
            if (!Application.isPlaying) level = null;
        }

        void OnDrawGizmosSelected()
        {
            if (export == null) return;
            var data = Level.Data;
            float size = (float)data.cellSize;
            var grid = Level.RouterFor().Grid;
            Gizmos.color = Color.gray;
            for (int index = 0; index < data.terrain.Length; index++)
                if (!grid.IsOpen(Level.CellAt(index)))
                    Gizmos.DrawCube(ToWorld(Level.CellAt(index).Centre), new Vector3(size, 0.1f * size, size));
            Gizmos.color = Color.cyan;
            foreach (var route in data.patrolRoutes)
            foreach (var leg in route.legs)
                for (int index = 1; index < leg.points.Length; index++)
                    Gizmos.DrawLine(ToWorld(leg.points[index - 1].cell.Centre), ToWorld(leg.points[index].cell.Centre));
            Gizmos.color = Color.magenta;
            foreach (var link in data.links) Gizmos.DrawLine(ToWorld(link.from.cell.Centre), ToWorld(link.to.cell.Centre));
            Gizmos.color = Color.green;
            foreach (var cover in data.coverPoints) DrawFacing(cover.cell, cover.facing, size);
            Gizmos.color = Color.yellow;
            foreach (var npc in data.npcs) DrawFacing(npc.cell, npc.facing, size);
        }

        void DrawFacing(Cell cell, float yaw, float size)
        {
            Gizmos.DrawWireSphere(ToWorld(cell.Centre), 0.3f * size);
            Gizmos.DrawRay(ToWorld(cell.Centre), Quaternion.Euler(0, yaw, 0) * Vector3.forward * size);
        }
    }
}
