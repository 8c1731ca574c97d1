using System;
using System.Linq;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Trips
    {
        /// <summary>How far someone at this speed goes in one tick, which the terrain under them at the start of the tick decides.</summary>
        public static double StrideAt(this World world, Point place, double speed) =>
            speed
            * world.Navigator.Conditions.TerrainAt(world.Level.IndexOf(place.Cell)).speedPercent
            / (100 * TicksPerSecond);

        /// <summary>Whether the body can go straight toward the point, as far ahead as the level has it look.</summary>
        public static bool IsWayClear(this World world, Actor from, Point to)
        {
            double share = world.Settings.lookAheadCells / from.At.DistanceTo(to);
            return Clearance.IsLineClear(
                world.Navigator.RouterOf(from.Body).Grid,
                from.At,
                share < 1 ? from.At + (to - from.At) * share : to,
                from.Body.Radius
            );
        }

        /// <summary>The point of a new path to head for. One who is off its cell's centre goes there only if it must.</summary>
        public static int FirstPoint(this World world, Actor actor, Path path) =>
            actor.Transit == null
            && path.Points.Length > 1
            && path.ArrivesBy[1] == null
            && world.IsWayClear(actor, path.Points[1].Centre)
                ? 1
                : 0;

        /// <summary>Whether a change to the map bears on this trip. A way that is shorter from here is shorter from its start too.</summary>
        public static bool IsOutdated(this World world, Actor actor, Trip trip)
        {
            Path now = world.Navigator.RouterOf(actor.Body).PathTo(trip.From, trip.Goal),
                then = trip.Path;
            return now != then
                && (
                    now.Route.Status != then.Route.Status
                    || now.Route.Cost != then.Route.Cost
                    || !now.Points.SequenceEqual(then.Points)
                    || !now.ArrivesBy.SequenceEqual(then.ArrivesBy)
                );
        }

        /// <summary>Where one stride along the trip ends, and which point is then ahead. It stops at the mouth of a link.</summary>
        public static (Point Aim, int Next) StrideAlong(this Trip trip, Point at, double stride)
        {
            var (path, next) = (trip.Path, trip.Next);
            for (; next < path.Points.Length && path.ArrivesBy[next] == null; next++)
            {
                var way = path.Points[next].Centre - at;
                double gap = way.Length;
                if (gap > stride + Epsilon)
                    return (at + way * stride / gap, next);
                (at, stride) = (path.Points[next].Centre, Math.Max(0, stride - gap));
            }
            return (at, next);
        }

        public static void EnterLink(this World world, Actor actor, Link link, Cell to) =>
            actor.Transit = new Transit(link, to, world.Tick + Math.Max(1, ToTicks(link.Data.seconds)));

        /// <summary>Enters the link that the trip takes next, if it does.</summary>
        public static void TakeLinkAhead(this World world, Actor actor)
        {
            if (actor.Trip?.Path.LinkInto(actor.Trip.Next) is Link link)
                world.EnterLink(actor, link, actor.Trip.Path.Points[actor.Trip.Next]);
        }

        public static void LeaveLink(this Actor actor, Cell to)
        {
            (actor.At, actor.Transit, actor.Jumps) = (to.Centre, null, actor.Jumps + 1);
            if (actor.Trip is { HasArrived: false } trip && trip.Path.Points[trip.Next] == to)
                trip.Next++;
        }
    }
}
