using System;
using System.Collections.Generic;

namespace Picket
{
    /// <summary>Which cells can reach which, known without a search. Links join regions, one way.</summary>
    sealed class Regions
    {
        readonly CostGrid grid;
        readonly int[] labels;
        readonly Stack<Cell> pending = new Stack<Cell>();
        readonly HashSet<int> reach = new HashSet<int>();
        int revision = -1;

        public Regions(CostGrid grid) => (this.grid, labels) = (grid, new int[grid.Level.Data.terrain.Length]);

        /// <summary>Whether the cell can be reached from the last start.</summary>
        public bool Reaches(Cell cell) => grid.IsOpen(cell) && reach.Contains(LabelOf(cell));

        public void StartFrom(Cell start)
        {
            if (revision != grid.Level.Revision) Relabel();
            reach.Clear();
            reach.Add(LabelOf(start));
            for (int known = 0; known < reach.Count;)
            {
                known = reach.Count;
                foreach (var jump in grid.Jumps)
                    if (Reaches(jump.From)) reach.Add(LabelOf(jump.To));
            }
        }

        /// <summary>The reachable cells at the smallest octile distance from the goal, top row first, then left first.</summary>
        public List<Cell> NearestTo(Cell goal)
        {
            var nearest = new List<Cell>();
            for (int ring = 0, smallest = int.MaxValue; 10 * ring <= smallest; ring++)
            for (int dy = -ring; dy <= ring; dy++)
            for (int dx = -ring; dx <= ring; dx += Math.Abs(dy) == ring ? 1 : 2 * ring)
            {
                var cell = new Cell(goal.x + dx, goal.y + dy);
                int gap = Geometry.Octile(cell, goal);
                if (gap > smallest || !Reaches(cell)) continue;
                if (gap < smallest) nearest.Clear();
                smallest = gap;
                nearest.Add(cell);
            }
            nearest.Sort((a, b) => a.y != b.y ? b.y - a.y : a.x - b.x);
            return nearest;
        }

        int LabelOf(Cell cell) => labels[grid.Level.IndexOf(cell)];

        void Relabel()
        {
            revision = grid.Level.Revision;
            Array.Clear(labels, 0, labels.Length);
            for (int seed = 0; seed < labels.Length; seed++)
            {
                Label(grid.Level.CellAt(seed), seed + 1);
                while (pending.Count > 0)
                {
                    var cell = pending.Pop();
                    for (int step = 0; step < 4; step++) Label(Geometry.Step(cell, step), seed + 1);
                }
            }
        }

        void Label(Cell cell, int label)
        {
            if (!grid.IsOpen(cell) || LabelOf(cell) > 0) return;
            labels[grid.Level.IndexOf(cell)] = label;
            pending.Push(cell);
        }
    }
}
