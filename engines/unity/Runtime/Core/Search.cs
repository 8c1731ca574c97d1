using System;
using System.Collections.Generic;

namespace Picket
{
    /// <summary>A* from the goal toward the start. Stamps tell one search from the last, so nothing is cleared.</summary>
    sealed class Search
    {
        public const long Unreached = long.MaxValue / 2;

        readonly long[] remaining;
        /// <summary>The generation for an open cell, and one more for a closed one.</summary>
        readonly int[] stamps;
        readonly bool[] isLinkExit;
        readonly Heap heap = new Heap();
        int generation;
        CostGrid grid;
        Cell start;
        long throughLink;

        public Search(int cellCount)
        {
            remaining = new long[cellCount];
            stamps = new int[cellCount];
            isLinkExit = new bool[cellCount];
        }

        /// <summary>The cheapest cost. Every cell whose F equals it is finished, so all cheapest routes are known.</summary>
        public long Run(CostGrid costGrid, Cell from, Cell goal)
        {
            Begin(costGrid, from);
            Relax(goal, 0);
            var jumps = grid.Jumps;
            while (heap.Count > 0 && heap.LowestPriority <= Remaining(start))
            {
                int index = heap.Pop();
                if (stamps[index] > generation) continue;
                stamps[index] = generation + 1;
                var cell = grid.Level.CellAt(index);
                for (int step = 0; step < 8; step++)
                    if (grid.CanStep(cell, step))
                        Relax(Geometry.Step(cell, step), remaining[index] + grid.EntryCost(cell, step));
                if (!isLinkExit[index]) continue;
                foreach (var jump in jumps)
                    if (jump.To.Equals(cell)) Relax(jump.From, remaining[index] + jump.Link.cost);
            }
            return Remaining(start);
        }

        /// <summary>Follows the last search: keep the heading, else the first step in order, else the first link.</summary>
        public void Walk(List<RouteStep> steps)
        {
            var cell = start;
            steps.Add(new RouteStep(cell, grid.Level.TerrainAt(cell), null));
            for (int heading = 8; Remaining(cell) > 0;)
            {
                if (heading == 8 || !StaysCheapest(cell, heading))
                    for (heading = 0; heading < 8 && !StaysCheapest(cell, heading);) heading++;
                var jump = heading < 8 ? default : CheapestJump(cell);
                cell = heading < 8 ? Geometry.Step(cell, heading) : jump.To;
                steps.Add(new RouteStep(cell, grid.Level.TerrainAt(cell), jump.Link));
            }
        }

        Jump CheapestJump(Cell cell) =>
            grid.Jumps.Find(jump => jump.From.Equals(cell) && Remaining(jump.To) + jump.Link.cost == Remaining(cell));

        bool StaysCheapest(Cell cell, int step)
        {
            var next = Geometry.Step(cell, step);
            return grid.CanStep(cell, step) && Remaining(next) + grid.EntryCost(next, step) == Remaining(cell);
        }

        long Remaining(Cell cell)
        {
            int index = grid.Level.IndexOf(cell);
            return stamps[index] >= generation ? remaining[index] : Unreached;
        }

        void Begin(CostGrid costGrid, Cell from)
        {
            if (generation > int.MaxValue - 4)
            {
                Array.Clear(stamps, 0, stamps.Length);
                generation = 0;
            }
            (grid, start, throughLink) = (costGrid, from, Unreached);
            generation += 2;
            heap.Clear();
            foreach (var jump in grid.Jumps)
            {
                isLinkExit[grid.Level.IndexOf(jump.To)] = true;
                // A link can beat the octile estimate, which is therefore capped at the least that using one costs.
                long least = Geometry.Octile(start, jump.From) + jump.Link.cost;
                if (least < Geometry.Octile(start, jump.To)) throughLink = Math.Min(throughLink, least);
            }
        }

        void Relax(Cell cell, long cost)
        {
            if (cost >= Remaining(cell)) return;
            int index = grid.Level.IndexOf(cell);
            (remaining[index], stamps[index]) = (cost, generation);
            heap.Push(index, cost + Math.Min(throughLink, Geometry.Octile(start, cell)));
        }
    }
}
