using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>The velocities whose dot product with the unit vector is at least the offset.</summary>
    readonly struct HalfPlane
    {
        public readonly double X,
            Y,
            Offset;

        public HalfPlane(Point unit, double offset) => (X, Y, Offset) = (unit.X, unit.Y, offset);
    }

    /// <summary>Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011). Velocities are in cells a tick.</summary>
    static class Orca
    {
        /// <summary>How far ahead a collision is foreseen.</summary>
        const double HorizonTicks = 16;
        const int Relaxations = 6;

        /// <summary>Whether two who are this far apart, and close in so, come within reach of each other before the horizon.</summary>
        public static bool WouldCollide(Point apart, Point closing, double reach)
        {
            double approach = apart.Dot(closing);
            var gap = apart - closing * (approach > 0 ? Math.Min(HorizonTicks, approach / closing.Dot(closing)) : 0);
            return gap.Dot(gap) < reach * reach;
        }

        /// <summary>The velocities with which the NPC does its share of keeping out of reach of another.</summary>
        /// <param name="side">1 or -1, which parts two that stand on the very same spot.</param>
        public static HalfPlane Avoidance(
            NpcState self,
            Point other,
            Point otherVelocity,
            double reach,
            double share,
            int side
        )
        {
            Point apart = other - self.At,
                closing = self.Velocity - otherVelocity,
                unit;
            double squaredGap = apart.Dot(apart),
                depth;
            bool isTouching = squaredGap <= reach * reach;
            double ticks = isTouching ? 1 : HorizonTicks;
            // From the centre of the disc that caps the cone of colliding velocities.
            var cap = closing - apart / ticks;
            double along = cap.Dot(apart);
            if (isTouching || (along < 0 && along * along > reach * reach * cap.Dot(cap)))
            {
                double length = cap.Length;
                unit = length > 0 ? cap / length : new Point(side, 0);
                depth = reach / ticks - length;
            }
            else
            {
                double tangent =
                    Math.Sqrt(squaredGap - reach * reach) * (apart.X * cap.Y - apart.Y * cap.X > 0 ? 1 : -1);
                unit =
                    new Point(-apart.Y * tangent - apart.X * reach, apart.X * tangent - apart.Y * reach) / squaredGap;
                depth = -closing.Dot(unit);
            }
            return new HalfPlane(unit, self.Velocity.Dot(unit) + depth * share);
        }

        /// <summary>
        /// The velocity nearest to the wanted one. Where the planes leave none, all but the hard ones that come first, the
        /// walls, give way evenly and as little as will do.
        /// </summary>
        public static Point ChooseVelocity(List<HalfPlane> planes, int hard, Point wanted, double most)
        {
            if (NearestAllowed(planes, hard, 0, wanted, most) is Point exact)
                return exact;
            double tooLittle = 0,
                enough = double.NegativeInfinity;
            foreach (var plane in planes)
                enough = Math.Max(enough, plane.Offset);
            Point best = default;
            for (int round = 0; round < Relaxations; round++)
            {
                double slack = (tooLittle + enough) / 2;
                if (NearestAllowed(planes, hard, slack, wanted, most) is Point found)
                    (best, enough) = (found, slack);
                else
                    tooLittle = slack;
            }
            return best;
        }

        static Point? NearestAllowed(List<HalfPlane> planes, int hard, double slack, Point wanted, double most)
        {
            var best = wanted;
            for (int index = 0; index < planes.Count; index++)
            {
                var plane = planes[index];
                double x = plane.X,
                    y = plane.Y,
                    offset = plane.Offset - (index < hard ? 0 : slack);
                if (x * best.X + y * best.Y >= offset - Epsilon)
                    continue;
                if (offset > most)
                    return null;
                // The best now lies on this plane's edge: offset × (x, y) + t × (-y, x), for some t from low to high.
                double high = Math.Sqrt(Math.Max(0, most * most - offset * offset)),
                    low = -high;
                for (int earlier = 0; earlier < index; earlier++)
                {
                    var other = planes[earlier];
                    double slope = other.Y * x - other.X * y;
                    double shortfall =
                        other.Offset - (earlier < hard ? 0 : slack) - offset * (other.X * x + other.Y * y);
                    if (slope > Epsilon)
                        low = Math.Max(low, shortfall / slope);
                    else if (slope < -Epsilon)
                        high = Math.Min(high, shortfall / slope);
                    else if (shortfall > Epsilon)
                        return null;
                }
                if (low > high + Epsilon)
                    return null;
                double t = Math.Min(high, Math.Max(low, wanted.Y * x - wanted.X * y));
                best = new Point(offset * x - t * y, offset * y + t * x);
            }
            return best;
        }
    }
}
