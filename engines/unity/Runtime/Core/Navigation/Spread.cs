using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>Every cell that a walk of so many cells gets to. It holds one answer, until it is run again.</summary>
    sealed class Spread
    {
        /// <summary>By index, the cheapest first.</summary>
        public readonly List<int> Cells = new List<int>(4096);

        readonly Frontier costs;

        /// <summary>Of the cheapest way to each cell: its length in tenths of a cell, and the cell before, or -1.</summary>
        readonly (int Length, int From)[] ways;
        int longest;

        public Spread(int cellCount) => (costs, ways) = (new Frontier(cellCount), new (int, int)[cellCount]);

        public bool Has(int cell) => costs.IsClosed(cell);

        public long CostOf(int cell) => costs[cell];

        public int LengthOf(int cell) => ways[cell].Length;

        public Spread From(CostGrid grid, Cell start, int cells)
        {
            costs.Begin();
            Cells.Clear();
            longest = Cell.Straight * cells;
            if (grid.IsOpen(start))
                Reach(grid.IndexOf(start), 0, 0, -1);
            for (int cell; (cell = costs.CloseNext()) >= 0; )
            {
                Cells.Add(cell);
                for (int step = 0; step < 8; step++)
                {
                    int next = cell + grid.Offsets[step],
                        length = step < 4 ? Cell.Straight : Cell.Diagonal;
                    if (grid.CanStep(cell, step))
                        Reach(next, costs[cell] + grid.EntryCost(next, step), LengthOf(cell) + length, cell);
                }
                foreach (var jump in grid.JumpsFrom(cell))
                    Reach(jump.To, costs[cell] + jump.Cost, LengthOf(cell) + Cell.Straight, cell);
            }
            return this;
        }

        /// <summary>Fills the list with the cells from the start to this one.</summary>
        public void WayTo(Size size, int end, List<Cell> way)
        {
            for (int cell = end; cell >= 0; cell = ways[cell].From)
                way.Add(size.CellAt(cell));
            way.Reverse();
        }

        void Reach(int cell, long cost, int length, int from)
        {
            if (length > longest || cost >= costs[cell])
                return;
            ways[cell] = (length, from);
            // Of two that cost the same, the one with the smaller index comes first.
            costs.Open(cell, cost, cost * ways.Length + cell);
        }
    }
}
