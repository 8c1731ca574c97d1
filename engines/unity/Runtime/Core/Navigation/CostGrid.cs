using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>One direction of a link, between cell indices.</summary>
    readonly struct Jump
    {
        public readonly Link Link;
        public readonly int From,
            To,
            Cost;

        public Jump(Link link, int from, int to) => (Link, From, To, Cost) = (link, from, to, link.Data.cost);
    }

    /// <summary>The map as one profile meets it, in the form that a search reads.</summary>
    sealed class CostGrid : Size
    {
        public readonly byte[] Costs;

        /// <summary>For each cell, a bit for each step that may be taken from it. A step is as legal one way as the other.</summary>
        public readonly byte[] Moves;

        /// <summary>What each step adds to a cell index.</summary>
        public readonly int[] Offsets = new int[8];
        public readonly int Neighbours;

        /// <summary>Grows with every change of a cost.</summary>
        public int Revision;
        public List<Jump> Jumps = new List<Jump>();

        readonly int[] cellsAtCost = new int[256];
        Dictionary<int, Jump[]> jumpsFrom,
            jumpsInto;

        public CostGrid(Size size, CellCost cost)
            : base(size.Width, size.Height)
        {
            (Costs, Moves, Neighbours) = (
                new byte[CellCount],
                new byte[CellCount],
                cost.Traveller.Profile.Data.neighbours
            );
            for (int step = 0; step < 8; step++)
                Offsets[step] = Cell.StepY[step] * Width + Cell.StepX[step];
            for (int cell = 0; cell < Costs.Length; cell++)
                cellsAtCost[Costs[cell] = cost.Of(cell)]++;
            for (int cell = 0; cell < Costs.Length; cell++)
                RefreshMoves(CellAt(cell));
            SetJumps(cost.UsableJumps(this));
        }

        /// <summary>The cost of the cheapest open cell, which scales the estimate.</summary>
        public int LowestCost => Math.Max(1, Array.FindIndex(cellsAtCost, 1, count => count > 0));

        public bool IsOpen(int x, int y) => (uint)x < (uint)Width && (uint)y < (uint)Height && Costs[y * Width + x] > 0;

        public bool IsOpen(Cell cell) => IsOpen(cell.X, cell.Y);

        public bool CanStep(int cell, int step) => (Moves[cell] & (1 << step)) != 0;

        public bool IsClearAround(Cell cell) => Has(cell) && Moves[IndexOf(cell)] == 255;

        public int EntryCost(int cell, int step) => (step < 4 ? Cell.Straight : Cell.Diagonal) * Costs[cell];

        public Jump[] JumpsFrom(int cell) =>
            Jumps.Count > 0 && jumpsFrom.TryGetValue(cell, out var jumps) ? jumps : Array.Empty<Jump>();

        public Jump[] JumpsInto(int cell) =>
            Jumps.Count > 0 && jumpsInto.TryGetValue(cell, out var jumps) ? jumps : Array.Empty<Jump>();

        public void SetCost(int cell, byte cost)
        {
            Revision++;
            cellsAtCost[Costs[cell]]--;
            cellsAtCost[Costs[cell] = cost]++;
            RefreshMoves(CellAt(cell));
            for (int step = 0; step < 8; step++)
                RefreshMoves(CellAt(cell).Step(step));
        }

        public void SetJumps(List<Jump> jumps)
        {
            Jumps = jumps;
            jumpsFrom = jumps.GroupBy(jump => jump.From).ToDictionary(group => group.Key, group => group.ToArray());
            jumpsInto = jumps.GroupBy(jump => jump.To).ToDictionary(group => group.Key, group => group.ToArray());
        }

        void RefreshMoves(Cell cell)
        {
            if (!Has(cell))
                return;
            int mask = 0;
            for (int step = 0; step < Neighbours && IsOpen(cell); step++)
            {
                var next = cell.Step(step);
                if (IsOpen(next) && (step < 4 || (IsOpen(next.X, cell.Y) && IsOpen(cell.X, next.Y))))
                    mask |= 1 << step;
            }
            Moves[IndexOf(cell)] = (byte)mask;
        }
    }
}
