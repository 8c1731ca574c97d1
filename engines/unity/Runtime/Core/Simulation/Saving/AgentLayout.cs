using System;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>What NPCs and players both have.</summary>
    static class AgentLayout
    {
        public static void Agent(this Codec io, Level level, Actor actor)
        {
            (actor.At, actor.Facing, actor.Health) = (io.Point(actor.At), io.Real(actor.Facing), io.Real(actor.Health));
            if (io.Flag(actor.Trip != null))
                io.Trip(level, actor.Trip ??= new Trip());
            actor.Transit = io.OrNull(
                actor.Transit,
                transit => new Transit(
                    io.Item(level.Links, transit.Link),
                    io.Cell(transit.To),
                    io.Whole(transit.EndsAt)
                )
            );
            actor.Use = io.OrNull(
                actor.Use,
                use => new PropUse(
                    io.Item(level.Props, use.Prop),
                    io.Whole(use.Owner),
                    io.Cell(use.Cell),
                    io.OrNull(use.EndsAt, io.Whole)
                )
            );
            io.List(actor.Zones, zone => io.Item(level.Zones, zone));
        }

        public static void Equipment(this Codec io, Level level, Body body)
        {
            io.Map(body.Abilities, io.Text, io.Flag);
            if (io.IsReading)
                foreach (string ability in body.Abilities.Keys)
                    body.Change(ability, body.Abilities[ability]);
            body.Door = io.ItemOrNull(level.Doors, body.Door);
        }

        static void Trip(this Codec io, Level level, Trip trip)
        {
            (trip.Owner, trip.WantedProfile) = (
                io.Whole(trip.Owner),
                io.ItemOrNull(level.Profiles, trip.WantedProfile)
            );
            (trip.From, trip.Goal) = (io.Cell(trip.From), io.Cell(trip.Goal));
            var route = io.Route(level, trip.Path?.Route ?? Core.Route.Invalid);
            var path = new Path(
                route,
                io.Array(trip.Path?.Points, io.Cell),
                io.Array(trip.Path?.ArrivesBy, link => io.ItemOrNull(level.Links, link))
            );
            trip.Path ??= path;
            (trip.Next, trip.PlannedAt) = (io.Whole(trip.Next), io.Whole(trip.PlannedAt));
        }

        static Route Route(this Codec io, Level level, Route route)
        {
            var (status, cost, cells) = (io.Word(route.Status), io.Long(route.Cost), io.Array(route.Cells, io.Cell));
            var taken = Enumerable
                .Range(0, route.Cells.Length)
                .Where(route.IsLinked)
                .Select(step => (Step: step, Link: route.ArrivesBy[step + 1]));
            var arrivesBy = new Link[cells.Length];
            foreach (
                var (step, link) in io.Array(taken, each => (io.Whole(each.Step), io.Item(level.Links, each.Link)))
            )
                arrivesBy[step + 1] = link;
            return new Route(status, cost, cells, arrivesBy);
        }
    }
}
