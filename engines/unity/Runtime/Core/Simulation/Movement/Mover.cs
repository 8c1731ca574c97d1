using System;
using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>An NPC with a body, for one tick's movement. Steps are in cells a tick.</summary>
    sealed class Mover
    {
        public const double NeighbourCells = 3;

        /// <summary>More neighbours than bodies of the usual size can have.</summary>
        public const int Room = 96;

        public readonly NpcState Npc;
        public readonly List<Mover> Neighbours = new List<Mover>(Room);

        /// <summary>Its place in the order of ids.</summary>
        public int Index;

        /// <summary>Where it was when this tick's movement began.</summary>
        public Point From;
        public CostGrid Grid;
        public double Radius,
            Stride;

        /// <summary>Where it would be after this tick if it were alone, the step to there, and the step that it takes.</summary>
        public Point Aim,
            Wanted,
            Step;

        /// <summary>The point of its trip that would then be ahead.</summary>
        public int Next;
        public Yielding Yielding;

        /// <summary>The gate that it is heading for.</summary>
        public Gate Gate;

        /// <summary>The next in its square of the map, and the next to head for its gate.</summary>
        public Mover NextInSquare,
            NextComer;

        public Mover(NpcState npc) => Npc = npc;

        /// <summary>A cheap test for two that a wall keeps apart, who need not mind each other.</summary>
        public bool IsWalledOffFrom(Mover other)
        {
            var gap = other.From - From;
            return gap.Dot(gap) > 2 && !Grid.IsOpen((From + gap / 2).Cell);
        }
    }

    /// <summary>Squares of the map wrap round a small table, each slot of which heads a chain of the movers seen so far.</summary>
    sealed class Neighbourhood
    {
        Mover[] heads = Array.Empty<Mover>();

        public void MakeRoom(int count)
        {
            int side = SideFor(count);
            if (heads.Length < side * side)
                heads = new Mover[side * side];
        }

        /// <summary>Fills each mover's neighbours, in time that grows with their number and not with its square.</summary>
        public void FindNeighbours(List<Mover> movers)
        {
            int side = SideFor(movers.Count),
                wrap = side - 1;
            Array.Clear(heads, 0, side * side);
            foreach (var mover in movers)
            {
                var square = (mover.From / Mover.NeighbourCells).Cell;
                for (int y = square.Y - 1; y <= square.Y + 1; y++)
                for (int x = square.X - 1; x <= square.X + 1; x++)
                for (var other = heads[(y & wrap) * side + (x & wrap)]; other != null; other = other.NextInSquare)
                {
                    var gap = other.From - mover.From;
                    if (gap.Dot(gap) > Mover.NeighbourCells * Mover.NeighbourCells)
                        continue;
                    mover.Neighbours.Add(other);
                    other.Neighbours.Add(mover);
                }
                int slot = (square.Y & wrap) * side + (square.X & wrap);
                (mover.NextInSquare, heads[slot]) = (heads[slot], mover);
            }
        }

        static int SideFor(int count)
        {
            int side = 4;
            while (side * side < 4 * count)
                side *= 2;
            return side;
        }
    }
}
