using System;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>Walks the cells that a straight line passes through. Through an exact corner it goes diagonally.</summary>
    struct Trace
    {
        public int X,
            Y;

        /// <summary>How far along the line it entered this cell.</summary>
        public double Entered;

        readonly Point from,
            line;
        readonly Cell end;

        public Trace(Point from, Point to)
        {
            this.from = from;
            line = to - from;
            end = to.Cell;
            X = Floor(from.X);
            Y = Floor(from.Y);
            Entered = 0;
        }

        public bool IsAtEnd => X == end.X && Y == end.Y;

        /// <summary>The share of the line that lies in this cell.</summary>
        public double Share => Math.Min(1, Math.Min(LeavesX, LeavesY)) - Math.Min(1, Entered);

        double LeavesX => X == end.X ? double.PositiveInfinity : (X + (line.X > 0 ? 1 : 0) - from.X) / line.X;
        double LeavesY => Y == end.Y ? double.PositiveInfinity : (Y + (line.Y > 0 ? 1 : 0) - from.Y) / line.Y;

        public bool MoveNext()
        {
            if (IsAtEnd)
                return false;
            double leavesX = LeavesX,
                leavesY = LeavesY;
            Entered = leavesX < leavesY ? leavesX : leavesY;
            if (leavesX <= leavesY + Epsilon)
                X += line.X > 0 ? 1 : -1;
            if (leavesY <= leavesX + Epsilon)
                Y += line.Y > 0 ? 1 : -1;
            return true;
        }
    }
}
