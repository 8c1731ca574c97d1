using System;

namespace Picket.Runtime.Core
{
    static class Numbers
    {
        /// <summary>Comparisons of real numbers at a boundary are inclusive within this.</summary>
        public const double Epsilon = 1e-9;
        public const int TicksPerSecond = 20;

        public static int Floor(double value) => (int)Math.Floor(value);

        public static double Clamp(double value, double low, double high) =>
            value < low ? low
            : value > high ? high
            : value;

        /// <summary>Every time that a designer gives is rounded to the nearest tick, a half upward.</summary>
        public static int ToTicks(double seconds) => Floor(seconds * TicksPerSecond + 0.5);
    }
}
