using System;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>
    /// Degrees, 0 toward +x and growing toward +y. Only the four operations and the square root are used, which give the
    /// same bits everywhere. The order of each operation is that of the editor, and must stay so.
    /// </summary>
    static class Angles
    {
        /// <summary>1/37, 1/35, … 1.</summary>
        static readonly double[] ArctangentTerms = Enumerable
            .Range(0, 19)
            .Select(term => 1.0 / (37 - 2 * term))
            .ToArray();

        /// <summary>The same bits as (degrees % 360 + 360) % 360, whose remainders are slow.</summary>
        public static double Normalize(double degrees)
        {
            double raised = (degrees > -360 && degrees < 360 ? degrees : degrees % 360) + 360;
            return raised >= 720 ? 0
                : raised >= 360 ? raised - 360
                : raised;
        }

        /// <summary>The shortest turn from one angle to another, from -180 up to 180.</summary>
        public static double TurnBetween(double from, double to) => Normalize(to - from + 180) - 180;

        public static double Sin(double degrees)
        {
            double angle = Normalize(degrees);
            double half = angle > 180 ? angle - 180 : angle;
            double quarter = half > 90 ? 180 - half : half;
            double radians = quarter * Math.PI / 180,
                series = 1;
            for (int term = 20; term > 0; term -= 2)
                series = 1 - series * radians * radians / (term * (term + 1));
            double sine = quarter == 90 ? 1 : radians * series;
            return angle > 180 ? -sine : sine;
        }

        public static double Cos(double degrees) => Sin(degrees + 90);

        public static Point DirectionOf(double degrees) => new Point(Cos(degrees), Sin(degrees));

        /// <summary>From 0 up to 360. The zero vector has angle 0.</summary>
        public static double AngleOf(Point vector)
        {
            double across = Math.Abs(vector.X),
                down = Math.Abs(vector.Y);
            if (across == 0 && down == 0)
                return 0;
            double slope = across > down ? down / across : across / down;
            // Halving the angle first makes the series converge quickly.
            double half = slope / (1 + Math.Sqrt(1 + slope * slope)),
                series = 0;
            foreach (double term in ArctangentTerms)
                series = term - half * half * series;
            double eighth = slope == 1 ? 45 : 2 * half * series * 180 / Math.PI;
            double quarter = across > down ? eighth : 90 - eighth;
            double upper = vector.X < 0 ? 180 - quarter : quarter;
            return vector.Y >= 0 ? upper
                : 360 - upper == 360 ? 0
                : 360 - upper;
        }
    }
}
