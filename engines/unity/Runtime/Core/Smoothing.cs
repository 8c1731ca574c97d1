using System;
using System.Collections.Generic;

namespace Picket
{
    public static class Smoothing
    {
        /// <summary>From each kept point, extends along the route until a line fails, and keeps the point before it.</summary>
        public static List<RouteStep> Smooth(CostGrid grid, Route route)
        {
            var kept = new List<RouteStep>();
            for (int anchor = 0; anchor < route.Steps.Count; anchor = FarthestFrom(grid, route.Steps, anchor))
                kept.Add(route.Steps[anchor]);
            return kept;
        }

        /// <summary>Whether the profile's body can go straight between two points, given that it fits at both.</summary>
        public static bool IsLineClear(CostGrid grid, GridPoint from, GridPoint to)
        {
            double limit = grid.Profile.radius - Geometry.Epsilon;
            // A line that enters no blocked cell comes nearest to one at a corner.
            bool ClearsCorner(int x, int y) =>
                (grid.IsOpen(new Cell(x, y)) && grid.IsOpen(new Cell(x - 1, y)) &&
                 grid.IsOpen(new Cell(x, y - 1)) && grid.IsOpen(new Cell(x - 1, y - 1))) ||
                GapToSegment(new GridPoint(x, y), from, to) >= limit;
            var line = new LineWalk(from, to);
            do
            {
                int x = line.Cell.x, y = line.Cell.y;
                if (!grid.IsOpen(line.Cell) || !ClearsCorner(x, y) || !ClearsCorner(x + 1, y) ||
                    !ClearsCorner(x, y + 1) || !ClearsCorner(x + 1, y + 1)) return false;
            } while (line.MoveNext());
            return true;
        }

        static int FarthestFrom(CostGrid grid, List<RouteStep> steps, int anchor)
        {
            bool MustKeepBothEnds(int step) =>
                steps[step + 1].Link != null || steps[step].Terrain.ability != steps[step + 1].Terrain.ability;
            Cell Heading(int step) =>
                new Cell(steps[step + 1].Cell.x - steps[step].Cell.x, steps[step + 1].Cell.y - steps[step].Cell.y);
            double StepCost(int step) =>
                steps[step].Cell.Centre.DistanceTo(steps[step + 1].Cell.Centre) *
                (grid.CostAt(steps[step].Cell) + grid.CostAt(steps[step + 1].Cell)) / 2;

            int end = anchor + 1;
            if (end == steps.Count || MustKeepBothEnds(anchor)) return end;
            double replaced = StepCost(anchor), allowance = 1 + grid.Profile.smoothTolerancePercent / 100.0;
            for (bool isStraight = true; end + 1 < steps.Count && !MustKeepBothEnds(end); end++)
            {
                replaced += StepCost(end);
                // While the route runs straight, the line is the route itself.
                isStraight &= Heading(anchor).Equals(Heading(end));
                if (isStraight) continue;
                GridPoint from = steps[anchor].Cell.Centre, to = steps[end + 1].Cell.Centre;
                if (!IsLineClear(grid, from, to) || LineCost(grid, from, to) > replaced * allowance + Geometry.Epsilon) break;
            }
            return end;
        }

        /// <summary>Length through each cell times that cell's cost. Infinite if the line would change the ability in use.</summary>
        static double LineCost(CostGrid grid, GridPoint from, GridPoint to)
        {
            string ability = grid.Level.TerrainAt(from.Cell).ability;
            double sum = 0;
            var line = new LineWalk(from, to);
            do
            {
                if (grid.Level.TerrainAt(line.Cell).ability != ability) return double.PositiveInfinity;
                sum += line.Share * grid.CostAt(line.Cell);
            } while (line.MoveNext());
            return sum * from.DistanceTo(to);
        }

        static double GapToSegment(GridPoint point, GridPoint from, GridPoint to)
        {
            double dx = to.x - from.x, dy = to.y - from.y, squared = dx * dx + dy * dy;
            double along = squared == 0 ? 0 : Math.Clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / squared, 0, 1);
            return point.DistanceTo(new GridPoint(from.x + along * dx, from.y + along * dy));
        }
    }
}
