using System;
using UnityEngine;

namespace Picket
{
    static class LevelGizmos
    {
        /// <summary>Draws the walls, routes, links, cover and NPCs.</summary>
        /// <param name="inPlane">Makes a vector of two lengths along the map and one off it.</param>
        public static void Draw(Level level, Func<double, double, float, Vector3> inPlane)
        {
            var (data, grid) = (level.Data, level.RouterFor().Grid);
            Vector3 At(Cell cell) => inPlane(level.ToWorld(cell.Centre).x, level.ToWorld(cell.Centre).z, 0);
            void DrawFacing(Cell cell, WorldPoint direction)
            {
                Gizmos.DrawWireSphere(At(cell), 0.3f * (float)data.cellSize);
                Gizmos.DrawRay(At(cell), inPlane(direction.x * data.cellSize, direction.z * data.cellSize, 0));
            }
            Gizmos.color = Color.gray;
            for (int index = 0; index < data.terrain.Length; index++)
                if (!grid.IsOpen(level.CellAt(index)))
                    Gizmos.DrawCube(
                        At(level.CellAt(index)),
                        inPlane(data.cellSize, data.cellSize, 0.1f * (float)data.cellSize)
                    );
            Gizmos.color = Color.cyan;
            foreach (var route in data.patrolRoutes)
            foreach (var leg in route.legs)
                for (int index = 1; index < leg.points.Length; index++)
                    Gizmos.DrawLine(At(leg.points[index - 1].cell), At(leg.points[index].cell));
            Gizmos.color = Color.magenta;
            foreach (var link in data.links)
                Gizmos.DrawLine(At(link.from.cell), At(link.to.cell));
            Gizmos.color = Color.green;
            foreach (var cover in data.coverPoints)
                DrawFacing(cover.cell, cover.direction);
            Gizmos.color = Color.yellow;
            foreach (var npc in data.npcs)
                DrawFacing(npc.cell, npc.direction);
        }
    }
}
