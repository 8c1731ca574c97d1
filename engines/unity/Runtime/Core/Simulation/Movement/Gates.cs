using System;
using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>A stretch of a path that takes one at a time: a link, or a gap or passage that is one cell wide.</summary>
    sealed class Gate
    {
        /// <summary>The same from either side, which IsForward tells apart.</summary>
        public long Id;
        public bool IsForward;
        public Point Mouth,
            Exit;

        /// <summary>The direction in which one leaves it. It is zero for a link.</summary>
        public Point Onward;

        /// <summary>The index of the path's first point that is not before the gate's end.</summary>
        public int Point;
    }

    static class Gates
    {
        /// <summary>A path outlasts changes to the walls beside it, which its gates do not.</summary>
        public static List<Gate> On(CostGrid grid, Path path)
        {
            if (path.Known.Grid != grid || path.Known.Revision != grid.Revision)
                path.Known = (grid, grid.Revision, Find(grid, path));
            return path.Known.Gates;
        }

        /// <summary>The next gate on the trip, if its mouth is within so many cells, or it is being passed.</summary>
        public static Gate Ahead(CostGrid grid, Point at, Trip trip, double cells)
        {
            foreach (var gate in On(grid, trip.Path))
            {
                if (trip.Next > gate.Point || (trip.Next == gate.Point && (at - gate.Exit).Dot(gate.Onward) > 0.5))
                    continue;
                if (trip.Next == gate.Point)
                    return Math.Min(at.DistanceTo(gate.Mouth), at.DistanceTo(gate.Exit)) <= cells ? gate : null;
                // Along the path, as the mouth may be just behind a wall.
                var from = at;
                for (
                    int index = trip.Next;
                    index < gate.Point - 1 && cells >= 0;
                    from = trip.Path.Points[index++].Centre
                )
                    cells -= from.DistanceTo(trip.Path.Points[index].Centre);
                return from.DistanceTo(gate.Mouth) <= cells || at.DistanceTo(gate.Mouth) < 1 ? gate : null;
            }
            return null;
        }

        static bool IsNarrow(CostGrid grid, Route route, int step)
        {
            if (
                step + 1 >= route.Cells.Length
                || route.IsLinked(step)
                || route.IsLinked(step - 1)
                || grid.IsClearAround(route.Cells[step])
            )
                return false;
            int x = route.Cells[step].X,
                y = route.Cells[step].Y;
            bool west = grid.IsOpen(x - 1, y),
                east = grid.IsOpen(x + 1, y),
                north = grid.IsOpen(x, y - 1),
                south = grid.IsOpen(x, y + 1);
            bool isBend = west != east && north != south && !grid.IsOpen(west ? x - 1 : x + 1, north ? y - 1 : y + 1);
            return !(west || east) || !(north || south) || isBend;
        }

        static List<Gate> Find(CostGrid grid, Path path)
        {
            var (gates, route, cells) = (new List<Gate>(), path.Route, path.Route.Cells);
            for (int step = 0, point = 0; step + 1 < cells.Length; step++)
            {
                int first = step;
                bool isLink = route.IsLinked(step),
                    isGate = isLink || IsNarrow(grid, route, step);
                while (isGate && !isLink && IsNarrow(grid, route, step + 1))
                    step++;
                for (int passed = first; passed < step; passed++)
                    if (cells[passed] == path.Points[point])
                        point++;
                if (isGate && (isLink || first > 0))
                {
                    Cell mouth = cells[first],
                        exit = cells[isLink ? step + 1 : step],
                        after = cells[step + 1];
                    long a = grid.IndexOf(mouth),
                        b = grid.IndexOf(exit);
                    gates.Add(
                        new Gate
                        {
                            Id = Math.Min(a, b) * grid.CellCount + Math.Max(a, b),
                            IsForward = a == b ? grid.IndexOf(after) > b : a < b,
                            Mouth = mouth.Centre,
                            Exit = exit.Centre,
                            Onward = after.Centre - exit.Centre,
                            Point = point + (isLink ? 1 : 0),
                        }
                    );
                }
                if (cells[step] == path.Points[point])
                    point++;
            }
            return gates;
        }
    }
}
