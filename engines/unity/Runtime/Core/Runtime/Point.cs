using System;
using Picket.Runtime.Core;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime
{
    /// <summary>A position in cells, in the editor's axes: y grows downward, and the first cell's centre is (0.5, 0.5).</summary>
    public readonly struct Point : IEquatable<Point>
    {
        public readonly double X,
            Y;

        public Point(double x, double y)
        {
            X = x;
            Y = y;
        }

        internal Core.Cell Cell => new Core.Cell(Floor(X), Floor(Y));
        internal bool IsStill => X == 0 && Y == 0;
        internal double Length => Math.Sqrt(X * X + Y * Y);

        /// <summary>Zero where it is too short to have a direction.</summary>
        internal Point Unit
        {
            get
            {
                double length = Length;
                return length > 1e-6 ? this / length : default;
            }
        }

        public double DistanceTo(Point other) => (this - other).Length;

        internal double Dot(Point other) => X * other.X + Y * other.Y;

        internal bool IsWithinSquare(Point other, double reach) =>
            Math.Abs(X - other.X) < reach && Math.Abs(Y - other.Y) < reach;

        public static Point operator +(Point a, Point b) => new Point(a.X + b.X, a.Y + b.Y);

        public static Point operator -(Point a, Point b) => new Point(a.X - b.X, a.Y - b.Y);

        public static Point operator *(Point a, double factor) => new Point(a.X * factor, a.Y * factor);

        public static Point operator /(Point a, double divisor) => new Point(a.X / divisor, a.Y / divisor);

        public static bool operator ==(Point a, Point b) => a.X == b.X && a.Y == b.Y;

        public static bool operator !=(Point a, Point b) => !(a == b);

        public bool Equals(Point other) => this == other;

        public override bool Equals(object obj) => obj is Point other && this == other;

        public override int GetHashCode() => (X + 4099 * Y).GetHashCode();

        public override string ToString() => FormattableString.Invariant($"{X},{Y}");
    }
}
