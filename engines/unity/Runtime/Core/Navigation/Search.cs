using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>A* from the goal toward the start. It finishes every tie, so its routes do not depend on its estimate.</summary>
    sealed class Search
    {
        readonly Frontier remaining;
        readonly List<Cell> cells = new List<Cell>();
        readonly List<Link> links = new List<Link>();
        CostGrid grid;
        Cell start;

        /// <summary>The cost of a cell along the longer axis, and what each cell along the shorter axis adds.</summary>
        int major,
            minor;

        /// <summary>A link can beat the plain estimate, which is therefore capped at the least that using one costs.</summary>
        long cap;

        public Search(int cellCount) => remaining = new Frontier(cellCount);

        /// <summary>The cheapest cost. Walk then gives the route.</summary>
        public long Run(CostGrid costGrid, int from, int goal)
        {
            int lowest = costGrid.LowestCost;
            (start, cap) = (costGrid.CellAt(from), Frontier.Unreached);
            (major, minor) = (
                Cell.Straight * lowest,
                (costGrid.Neighbours == 8 ? Cell.Diagonal - Cell.Straight : Cell.Straight) * lowest
            );
            foreach (var jump in costGrid.Jumps)
            {
                var (entrance, exit) = (costGrid.CellAt(jump.From), costGrid.CellAt(jump.To));
                long bound = Plain(entrance.X, entrance.Y) + jump.Cost;
                if (bound < Plain(exit.X, exit.Y))
                    cap = Math.Min(cap, bound);
            }
            Begin(costGrid, goal);
            return ExtendTo(from);
        }

        /// <summary>With no estimate, one search serves every start that shares the goal.</summary>
        public void BeginField(CostGrid costGrid, int goal)
        {
            major = minor = 0;
            cap = 0;
            Begin(costGrid, goal);
        }

        /// <summary>Closes every cell whose F is at most the start's cost, so that all of the cheapest routes are known.</summary>
        public long ExtendTo(int from)
        {
            for (int cell; (cell = remaining.CloseNext(remaining[from])) >= 0; )
            {
                int y = cell / grid.Width,
                    x = cell - y * grid.Width,
                    moves = grid.Moves[cell];
                long here = remaining[cell];
                for (int step = 0; step < 8; step++)
                {
                    if ((moves & (1 << step)) == 0)
                        continue;
                    int next = cell + grid.Offsets[step];
                    long cost = here + grid.EntryCost(cell, step);
                    if (cost < remaining[next])
                        remaining.Open(
                            next,
                            cost,
                            cost + Math.Min(cap, Plain(x + Cell.StepX[step], y + Cell.StepY[step]))
                        );
                }
                foreach (var jump in grid.JumpsInto(cell))
                    Relax(jump.From, here + jump.Cost);
            }
            return remaining[from];
        }

        /// <summary>Follows a finished search: keep the heading, else the first step in order, else the first link.</summary>
        public Route Walk(int from, RouteStatus status)
        {
            cells.Clear();
            links.Clear();
            Link link = null;
            for (int cell = from, heading = 8; ; )
            {
                cells.Add(grid.CellAt(cell));
                links.Add(link);
                if (remaining[cell] == 0)
                    return new Route(status, remaining[from], cells.ToArray(), links.ToArray());
                if (heading == 8 || !StaysCheapest(cell, heading))
                    for (heading = 0; heading < 8 && !StaysCheapest(cell, heading); )
                        heading++;
                var jump = heading < 8 ? default : CheapestJump(cell);
                (cell, link) = (heading < 8 ? cell + grid.Offsets[heading] : jump.To, jump.Link);
            }
        }

        Jump CheapestJump(int cell) =>
            grid.JumpsFrom(cell).First(jump => remaining[jump.To] + jump.Cost == remaining[cell]);

        bool StaysCheapest(int cell, int step)
        {
            int next = cell + grid.Offsets[step];
            return grid.CanStep(cell, step) && remaining[next] + grid.EntryCost(next, step) == remaining[cell];
        }

        int Plain(int x, int y)
        {
            int across = Math.Abs(x - start.X),
                down = Math.Abs(y - start.Y);
            return across > down ? major * across + minor * down : major * down + minor * across;
        }

        void Begin(CostGrid costGrid, int goal)
        {
            grid = costGrid;
            remaining.Begin();
            Relax(goal, 0);
        }

        void Relax(int cell, long cost)
        {
            if (cost < remaining[cell])
                remaining.Open(cell, cost, cost + Math.Min(cap, Plain(cell % grid.Width, cell / grid.Width)));
        }
    }
}
