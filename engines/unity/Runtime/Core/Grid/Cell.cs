using System;

namespace Picket.Runtime.Core
{
    /// <summary>A cell, with (0, 0) top left and y downward.</summary>
    readonly struct Cell : IEquatable<Cell>
    {
        public const int Straight = 10,
            Diagonal = 14;

        /// <summary>The eight steps in the order that breaks ties: E, S, W, N, SE, SW, NW, NE.</summary>
        public static readonly int[] StepX =  { 1, 0, -1, 0, 1, -1, -1, 1 },
            StepY =  { 0, 1, 0, -1, 1, 1, -1, -1 };

        public readonly int X,
            Y;

        public Cell(int x, int y)
        {
            X = x;
            Y = y;
        }

        public Point Centre => new Point(X + 0.5, Y + 0.5);

        public Cell Step(int step) => new Cell(X + StepX[step], Y + StepY[step]);

        public bool Adjoins(Cell other) => Math.Abs(X - other.X) <= 1 && Math.Abs(Y - other.Y) <= 1;

        /// <summary>The cost of crossing bare stone to the other.</summary>
        public int OctileTo(Cell other)
        {
            int across = Math.Abs(X - other.X),
                down = Math.Abs(Y - other.Y);
            return across > down ? 10 * across + 4 * down : 10 * down + 4 * across;
        }

        public static bool operator ==(Cell a, Cell b) => a.X == b.X && a.Y == b.Y;

        public static bool operator !=(Cell a, Cell b) => !(a == b);

        public bool Equals(Cell other) => this == other;

        public override bool Equals(object obj) => obj is Cell other && this == other;

        public override int GetHashCode() => Y * 4099 + X;
    }
}
