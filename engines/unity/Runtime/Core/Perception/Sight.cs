using System;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Sight
    {
        public static bool HasLineOfSight(this SightGrid grid, Point a, Point b) =>
            grid.IsClearBetween(a, b, Blocks.Opaque);

        /// <summary>Whether the target lies within a full angle about the facing. The position itself does.</summary>
        public static bool IsWithinArc(Point at, double facing, double arc, Point target) =>
            (target - at).Dot(Angles.DirectionOf(facing)) >= at.DistanceTo(target) * Angles.Cos(arc / 2) - Epsilon;

        /// <summary>Whether the line from the place to the other is stopped by one of the eight cells around the place.</summary>
        public static bool IsScreened(this SightGrid grid, Point place, Point other, Blocks kinds) =>
            !double.IsInfinity(grid.FirstHit(place, other, kinds, 1));

        /// <summary>Whether the target is in view, before any detection time. Tracking, as it was just seen, lengthens the range.</summary>
        public static bool CanSee(
            this SightGrid grid,
            Point at,
            double facing,
            NpcData eyes,
            Point target,
            bool crouching,
            bool tracking = false
        )
        {
            double gap = at.DistanceTo(target);
            if (!crouching && eyes.nearRange > 0 && gap <= eyes.nearRange + Epsilon)
                return grid.HasLineOfSight(at, target);
            double range = tracking ? Math.Max(eyes.sightRange, eyes.loseSightRange) : eyes.sightRange;
            return gap <= range * grid.VisibilityAt(target.Cell) + Epsilon
                && IsWithinArc(at, facing, eyes.sightAngle, target)
                && grid.HasLineOfSight(at, target)
                && !(crouching && grid.IsScreened(target, at, Blocks.LowWall));
        }
    }
}
