using System;

namespace Picket.Runtime.Core
{
    static class NpcLayout
    {
        /// <param name="npc">Null when it is to be read.</param>
        public static NpcState Npc(this Codec io, World world, NpcState npc)
        {
            var (level, id, arrival) = (world.Level, io.Text(npc?.Authored.Id), npc?.Arrival);
            if (io.Flag(arrival != null))
                io.Arrival(arrival ??= new Arrival());
            if (npc == null)
            {
                var authored = arrival == null ? level.Npcs[id] : arrival.AuthoredIn(level);
                npc = new NpcState(
                    world,
                    authored ?? throw new ArgumentException($"The save has the NPC \"{id}\", which this level lacks.")
                )
                {
                    Arrival = arrival,
                };
            }
            io.Agent(level, npc);
            var body = npc.Body;
            body.Profile = io.ItemOrNull(level.Profiles, body.Profile);
            io.Equipment(level, body);
            (body.WalledIn, body.Stuck) = (io.Flag(body.WalledIn), io.Flag(body.Stuck));
            (npc.Velocity, npc.Random, npc.InReserve, npc.IsReported) = (
                io.Point(npc.Velocity),
                io.Whole(npc.Random),
                io.Flag(npc.InReserve),
                io.Flag(npc.IsReported)
            );
            io.Variables(npc.Variables);
            io.Senses(npc.Senses);
            io.Brain(npc.Brain, id);
            io.Patrol(ref npc.Patrol);
            npc.Refuge = io.OrNull(npc.Refuge, refuge => io.Refuge(level, refuge));
            npc.Lookup = io.OrNull(
                npc.Lookup,
                lookup => new Lookup(io.Cell(lookup.Cell), io.ItemOrNull(level.Props, lookup.Prop))
            );
            io.Steering(ref npc.Steering);
            io.Crowd(ref npc.Crowd);
            return npc;
        }

        static void Arrival(this Codec io, Arrival arrival)
        {
            (arrival.NpcId, arrival.Name, arrival.TypeId) = (
                io.Text(arrival.NpcId),
                io.Text(arrival.Name),
                io.Text(arrival.TypeId)
            );
            (arrival.Cell, arrival.Facing, arrival.RouteId) = (
                io.Cell(arrival.Cell),
                io.Whole(arrival.Facing),
                io.TextOrNull(arrival.RouteId)
            );
            io.List(arrival.Tags, io.Text);
        }

        static Clue? Clue(this Codec io, Clue? held) =>
            io.OrNull(held, clue => new Clue(io.Point(clue.At), io.Whole(clue.Tick), io.Whole(clue.TicksLeft)));

        static Contact Contact(this Codec io, Contact contact)
        {
            (contact.SeesPlayer, contact.SuspicionTicks, contact.LastKnown) = (
                io.Flag(contact.SeesPlayer),
                io.Whole(contact.SuspicionTicks),
                io.Clue(contact.LastKnown)
            );
            (contact.SeenAt, contact.NewestSighting, contact.SawHide) = (
                io.Whole(contact.SeenAt),
                io.Whole(contact.NewestSighting),
                io.Flag(contact.SawHide)
            );
            contact.Ignores = io.OrNull(contact.Ignores, ignores => (io.Point(ignores.At), io.Whole(ignores.Until)));
            return contact;
        }

        static void Senses(this Codec io, Senses senses)
        {
            senses.Target = io.Whole(senses.Target);
            io.Contact(senses);
            io.Map(senses.Others, io.Whole, contact => io.Contact(contact ?? new Contact()));
            (senses.Noise, senses.Hurt, senses.Glimpse, senses.Lead) = (
                io.Clue(senses.Noise),
                io.Clue(senses.Hurt),
                io.Clue(senses.Glimpse),
                io.Clue(senses.Lead)
            );
        }

        static void Brain(this Codec io, Brain brain, string id)
        {
            var answers = io.Array(brain.Answers, answer => (Answer)io.Whole((int)answer));
            if (answers.Length != brain.Tree.Length)
                throw new ArgumentException($"The tree of \"{id}\" has changed since the save.");
            answers.CopyTo(brain.Answers, 0);
            io.Array(brain.TouchedAt, io.Whole).CopyTo(brain.TouchedAt, 0);
            io.Whole(answers.Length);
            // In the editor a node has no memory until its first tick.
            for (int node = 0; node < answers.Length; node++)
                io.Array(answers[node] == Answer.Fresh ? null : brain.Memories[node], io.Whole)
                    .CopyTo(brain.Memories[node], 0);
            (brain.Action, brain.State, brain.HasCaught) = (
                io.Whole(brain.Action),
                StateKind.Named(io.Text(brain.State.Name)),
                io.Flag(brain.HasCaught)
            );
            (brain.NoShotFor, brain.FormerState) = (
                io.Whole(brain.NoShotFor),
                StateKind.Named(io.Text(brain.FormerState.Name))
            );
            io.List(brain.Swaps, io.Whole);
        }

        static void Patrol(this Codec io, ref PatrolProgress patrol) =>
            (patrol.Waypoint, patrol.IsReturning, patrol.WaitsFor, patrol.MetAt) = (
                io.Whole(patrol.Waypoint),
                io.Flag(patrol.IsReturning),
                io.Text(patrol.WaitsFor),
                io.Whole(patrol.MetAt)
            );

        static Refuge Refuge(this Codec io, Level level, Refuge refuge) =>
            new Refuge
            {
                Owner = io.Whole(refuge.Owner),
                Cell = io.Cell(refuge.Cell),
                ChoiceId = io.TextOrNull(refuge.ChoiceId),
                Cover = io.ItemOrNull(level.CoverPoints, refuge.Cover),
                Reached = io.Flag(refuge.Reached),
                ChosenAt = io.Whole(refuge.ChosenAt),
            };

        static void Steering(this Codec io, ref Steering steering)
        {
            (steering.Pace, steering.Gaze) = (io.Real(steering.Pace), io.OrNull(steering.Gaze, io.Real));
            (steering.SweepAbout, steering.CloseInOn) = (
                io.Real(steering.SweepAbout),
                io.OrNull(steering.CloseInOn, io.Point)
            );
        }

        static Claim? Claim(this Codec io, Claim? held) =>
            io.OrNull(
                held,
                claim => new Claim(io.Whole(claim.Since), io.Whole(claim.NpcIndex), io.Whole(claim.HandedOn))
            );

        static void Crowd(this Codec io, ref CrowdState crowd)
        {
            (crowd.Heading, crowd.Jostled, crowd.HeldTicks, crowd.Anchor) = (
                io.Point(crowd.Heading),
                io.Flag(crowd.Jostled),
                io.Whole(crowd.HeldTicks),
                io.Point(crowd.Anchor)
            );
            (crowd.Claim, crowd.ClaimEndsAt, crowd.Urgency) = (
                io.Claim(crowd.Claim),
                io.Whole(crowd.ClaimEndsAt),
                io.Claim(crowd.Urgency)
            );
            crowd.Ticket = io.OrNull(
                crowd.Ticket,
                ticket => new Ticket(
                    io.Long(ticket.Gate),
                    io.Flag(ticket.IsForward),
                    io.Whole(ticket.Since),
                    io.Whole(ticket.Turn)
                )
            );
        }
    }
}
