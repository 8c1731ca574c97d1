using System;
using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>Which cells can reach which, known without a search. Links join regions, one way.</summary>
    sealed class Regions
    {
        public bool IsStale = true;

        readonly CostGrid grid;

        /// <summary>0 for a blocked cell.</summary>
        readonly int[] labels;
        readonly Stack<int> pending = new Stack<int>();

        /// <summary>The regions that can be reached from the last start.</summary>
        readonly HashSet<int> reach = new HashSet<int>();
        int reachFrom;

        public Regions(CostGrid grid) => (this.grid, labels) = (grid, new int[grid.CellCount]);

        public bool CanReach(int start, int goal)
        {
            if (IsStale)
                Relabel();
            if (labels[start] == labels[goal])
                return labels[goal] > 0;
            if (reachFrom != labels[start])
                Spread(labels[start]);
            return reach.Contains(labels[goal]);
        }

        /// <summary>The reachable cells at the smallest octile distance from the goal, by y and then x.</summary>
        public List<int> NearestTo(int start, Cell goal)
        {
            var nearest = new List<int>();
            for (int ring = 0, smallest = int.MaxValue; 10 * ring <= smallest; ring++)
            for (int dy = -ring; dy <= ring; dy++)
            for (int dx = -ring; dx <= ring; dx += Math.Abs(dy) == ring ? 1 : 2 * ring)
            {
                var cell = new Cell(goal.X + dx, goal.Y + dy);
                int gap = cell.OctileTo(goal);
                if (gap > smallest || !grid.IsOpen(cell) || !CanReach(start, grid.IndexOf(cell)))
                    continue;
                if (gap < smallest)
                    nearest.Clear();
                smallest = gap;
                nearest.Add(grid.IndexOf(cell));
            }
            nearest.Sort();
            return nearest;
        }

        void Spread(int label)
        {
            reach.Clear();
            reach.Add(reachFrom = label);
            for (int known = 0; known < reach.Count; )
            {
                known = reach.Count;
                foreach (var jump in grid.Jumps)
                    if (reach.Contains(labels[jump.From]))
                        reach.Add(labels[jump.To]);
            }
        }

        void Relabel()
        {
            (IsStale, reachFrom) = (false, -1);
            Array.Clear(labels, 0, labels.Length);
            for (int seed = 0; seed < labels.Length; seed++)
            {
                if (grid.Costs[seed] == 0 || labels[seed] > 0)
                    continue;
                labels[seed] = seed + 1;
                for (pending.Push(seed); pending.Count > 0; )
                for (int cell = pending.Pop(), step = 0; step < 4; step++)
                {
                    int next = cell + grid.Offsets[step];
                    if (!grid.CanStep(cell, step) || labels[next] > 0)
                        continue;
                    labels[next] = seed + 1;
                    pending.Push(next);
                }
            }
        }
    }
}
