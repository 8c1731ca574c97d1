using Picket.Runtime;
using UnityEngine;

namespace Picket
{
    static class WallColliders
    {
        const float HeightInCells = 2;

        /// <summary>A child of the level, with a box for each run of cells along a row that stop a player.</summary>
        public static GameObject Make(PicketGame level)
        {
            var (game, walls) = (level.Game, new GameObject("Walls"));
            walls.transform.SetParent(level.transform, false);
            for (int y = 0; y < game.Height; y++)
            for (int x = 0; x < game.Width; x++)
            {
                int first = x;
                while (x < game.Width && game.IsBlocked(new Point(x, y)))
                    x++;
                if (x > first)
                    AddBox(
                        walls,
                        level.plane,
                        game.ToWorld(new Point((first + x) / 2.0, y + 0.5)),
                        x - first,
                        (float)game.CellSize
                    );
            }
            return walls;
        }

        static void AddBox(GameObject walls, MapPlane plane, Point centre, int cells, float cellSize)
        {
            if (plane == MapPlane.XY)
            {
                var flat = walls.AddComponent<BoxCollider2D>();
                (flat.offset, flat.size) = (
                    new Vector2((float)centre.X, (float)centre.Y),
                    new Vector2(cells * cellSize, cellSize)
                );
                return;
            }
            var box = walls.AddComponent<BoxCollider>();
            box.center = new Vector3((float)centre.X, HeightInCells * cellSize / 2, (float)centre.Y);
            box.size = new Vector3(cells * cellSize, HeightInCells * cellSize, cellSize);
        }
    }
}
