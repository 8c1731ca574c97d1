using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    readonly struct Smoothing
    {
        readonly CostGrid grid;
        readonly Conditions conditions;
        readonly ProfileData body;
        readonly Route route;
        readonly Cell[] cells;

        public Smoothing(CostGrid grid, Conditions conditions, ProfileData body, Route route) =>
            (this.grid, this.conditions, this.body, this.route, cells) = (grid, conditions, body, route, route.Cells);

        /// <summary>From each kept point, extends along the route until the first line that fails, and keeps the point before it.</summary>
        public Path Path()
        {
            var (points, links) = (new List<Cell>(), new List<Link>());
            for (int anchor = 0; anchor < cells.Length; anchor = FarthestFrom(anchor))
            {
                points.Add(cells[anchor]);
                links.Add(route.ArrivesBy[anchor]);
            }
            return new Path(route, points.ToArray(), links.ToArray());
        }

        int FarthestFrom(int anchor)
        {
            int end = anchor + 1;
            if (end == cells.Length || MustKeepBothEnds(anchor))
                return end;
            double replaced = StepCost(anchor);
            for (bool isStraight = true; end + 1 < cells.Length && !MustKeepBothEnds(end); end++)
            {
                replaced += StepCost(end);
                // While the route runs straight, the line is the route itself.
                isStraight &= Heading(anchor) == Heading(end);
                if (isStraight)
                    continue;
                Point from = cells[anchor].Centre,
                    to = cells[end + 1].Centre;
                if (!Clearance.IsLineClear(grid, from, to, body.radius))
                    break;
                if (LineCost(from, to) > replaced * (1 + body.smoothTolerancePercent / 100.0) + Epsilon)
                    break;
            }
            return end;
        }

        string AbilityAt(Cell cell) => conditions.TerrainAt(grid.IndexOf(cell)).ability;

        bool MustKeepBothEnds(int step) => route.IsLinked(step) || AbilityAt(cells[step]) != AbilityAt(cells[step + 1]);

        Point Heading(int step) => cells[step + 1].Centre - cells[step].Centre;

        double StepCost(int step) =>
            Heading(step).Length
            * (grid.Costs[grid.IndexOf(cells[step])] + grid.Costs[grid.IndexOf(cells[step + 1])])
            / 2;

        /// <summary>Length through each cell times that cell's cost. Infinite if the line would change the ability in use.</summary>
        double LineCost(Point from, Point to)
        {
            string ability = AbilityAt(from.Cell);
            double sum = 0;
            var line = new Trace(from, to);
            do
            {
                if (AbilityAt(new Cell(line.X, line.Y)) != ability)
                    return double.PositiveInfinity;
                sum += line.Share * grid.Costs[line.Y * grid.Width + line.X];
            } while (line.MoveNext());
            return sum * from.DistanceTo(to);
        }
    }
}
