using System;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>The blocked cells around a body. It is a disc of at most half a cell, so only these nine can touch it.</summary>
    struct WallsAround
    {
        /// <summary>The unit vector from the cell to the body.</summary>
        public Point Away;
        public double Gap;
        readonly CostGrid grid;
        readonly Cell middle;
        int next;

        public WallsAround(CostGrid grid, Point at)
        {
            (this.grid, middle, Away, Gap) = (grid, at.Cell, default, 0);
            next = grid.IsClearAround(middle) ? 9 : 0;
        }

        /// <param name="at">Where the body is now, as the last wall may have pushed it.</param>
        public bool MoveNext(Point at)
        {
            while (next < 9)
            {
                int x = middle.X - 1 + next % 3,
                    y = middle.Y - 1 + next++ / 3;
                // A corner behind a blocked side is no corner: it would trip a body that slides along the wall.
                if (
                    grid.IsOpen(x, y)
                    || (x != middle.X && y != middle.Y && !(grid.IsOpen(x, middle.Y) && grid.IsOpen(middle.X, y)))
                )
                    continue;
                var apart = at - new Point(Clamp(at.X, x, x + 1), Clamp(at.Y, y, y + 1));
                if ((Gap = apart.Length) == 0)
                    continue;
                Away = apart / Gap;
                return true;
            }
            return false;
        }
    }

    static class Walls
    {
        const int EvictionCells = 3;

        /// <summary>Moves a body, sliding along walls, in steps too short to carry its centre into one.</summary>
        public static Point Slide(CostGrid grid, Point at, double radius, Point move)
        {
            double steps = Math.Ceiling(move.Length / (radius * 0.7));
            for (int step = 0; step < steps; step++)
                at = PushedOut(grid, at + move / steps, radius);
            return at;
        }

        /// <summary>Puts a body on which the map has closed at the nearest place where it fits. False when there is none near.</summary>
        public static bool Evict(CostGrid grid, Actor actor)
        {
            var (at, cell, radius) = (actor.At, actor.Cell, actor.Body.Radius);
            Point? nearest = grid.IsOpen(cell) ? at : null;
            for (int y = cell.Y - EvictionCells; y <= cell.Y + EvictionCells; y++)
            for (int x = cell.X - EvictionCells; x <= cell.X + EvictionCells; x++)
            {
                var place = new Point(Clamp(at.X, x + radius, x + 1 - radius), Clamp(at.Y, y + radius, y + 1 - radius));
                if (grid.IsOpen(x, y) && !(at.DistanceTo(place) >= nearest?.DistanceTo(at)))
                    nearest = place;
            }
            if (nearest is not Point found)
                return false;
            // Off the very edge of its cell, where no direction would lead away from a wall.
            actor.At = PushedOut(
                grid,
                new Point(
                    Math.Max(found.X, Math.Floor(found.X) + Epsilon),
                    Math.Max(found.Y, Math.Floor(found.Y) + Epsilon)
                ),
                radius
            );
            return true;
        }

        static Point PushedOut(CostGrid grid, Point at, double radius)
        {
            for (var around = new WallsAround(grid, at); around.MoveNext(at); )
                if (around.Gap < radius - Epsilon)
                    at += around.Away * (radius - around.Gap);
            return at;
        }
    }
}
