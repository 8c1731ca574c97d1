using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>Shelter and flight. It keeps its lists from one call to the next.</summary>
    sealed class Cover
    {
        const int FleeSteps = 8,
            MostCells = (2 * FleeSteps + 1) * (2 * FleeSteps + 1);

        readonly List<(int Cell, int Steps)> found = new List<(int, int)>(MostCells);
        readonly HashSet<int> seen = new HashSet<int>(MostCells);

        public static bool Protects(SightGrid grid, CoverPoint cover, Point threat) =>
            Sight.IsWithinArc(cover.Cell.Centre, cover.Facing, cover.Data.arc, threat)
            && grid.IsScreened(cover.Cell.Centre, threat, Blocks.Wall | Blocks.LowWall);

        /// <summary>No route between the two costs less than this.</summary>
        public static long LeastCost(CostGrid grid, Cell from, Cell to)
        {
            long intoLink = int.MaxValue,
                fromLink = int.MaxValue;
            foreach (var jump in grid.Jumps)
            {
                intoLink = Math.Min(intoLink, from.OctileTo(grid.CellAt(jump.From)) + jump.Cost);
                fromLink = Math.Min(fromLink, grid.CellAt(jump.To).OctileTo(to));
            }
            return Math.Min(from.OctileTo(to), intoLink + fromLink);
        }

        /// <summary>With no cover: the cell furthest from the threat, within a few steps of which none leads nearer to it or into harm.</summary>
        /// <param name="world">Null where harm does not count.</param>
        public Cell FleeCell(World world, CostGrid grid, Cell from, Point threat)
        {
            if (!grid.IsOpen(from))
                return from;
            double GapOf(int cell) => grid.CellAt(cell).Centre.DistanceTo(threat);
            int furthest = grid.IndexOf(from);
            found.Clear();
            seen.Clear();
            found.Add((furthest, 0));
            seen.Add(furthest);
            for (int index = 0; index < found.Count; index++)
            {
                var (cell, steps) = found[index];
                if (GapOf(cell) > GapOf(furthest) + Epsilon)
                    furthest = cell;
                for (int step = 0; step < 8 && steps < FleeSteps; step++)
                {
                    int next = cell + grid.Offsets[step];
                    bool isAway = grid.CanStep(cell, step) && GapOf(next) >= GapOf(cell) - Epsilon;
                    if (isAway && !(world?.DamageAt(grid.CellAt(next)) > 0) && seen.Add(next))
                        found.Add((next, steps + 1));
                }
            }
            return grid.CellAt(furthest);
        }
    }
}
