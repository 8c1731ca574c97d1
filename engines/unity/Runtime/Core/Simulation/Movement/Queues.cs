using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>
    /// Right of way gets a few through a doorway, but a crowd that presses on it from both sides leaves no room to come out.
    /// So a crowd queues: a few are let through at a time, one way at a time, and the rest stand well back and well apart.
    /// </summary>
    sealed class Queues
    {
        /// <summary>A queue forms when this many are within this many cells of a gate, and heading for it.</summary>
        public const int LeastCrowd = 6,
            QueueCells = 9;

        /// <summary>How many are on their way through at once, and how many go in a row while others wait on the far side.</summary>
        const int AtOnce = 4,
            InARow = 12;

        /// <summary>The nearest goes first, but to have waited this long counts as being a cell nearer, so nobody waits for ever.</summary>
        const double TicksWorthACell = 10 * TicksPerSecond;

        /// <summary>One who has not got through by now goes to the back of the queue.</summary>
        const int TurnTicks = 10 * TicksPerSecond;

        /// <summary>Those who wait keep this far from the mouth, and do not close up to less than this on anyone ahead.</summary>
        const double ClearCells = 2.2,
            SpacingCells = 1.35;

        readonly World world;

        /// <summary>For each gate, the first and the last of the chain of those who head for it.</summary>
        readonly List<Mover> firsts = new List<Mover>();
        readonly Dictionary<long, Mover> lasts = new Dictionary<long, Mover>();
        readonly List<NpcState> inLinks = new List<NpcState>();
        readonly List<(Mover Mover, double Standing)> comers = new List<(Mover, double)>();

        public Queues(World world) => this.world = world;

        public void MakeRoom(int count)
        {
            firsts.Capacity = Math.Max(firsts.Capacity, count);
            comers.Capacity = Math.Max(comers.Capacity, count);
            inLinks.Capacity = Math.Max(inLinks.Capacity, count);
            lasts.EnsureCapacity(count);
        }

        /// <summary>Hands out and takes back tickets, and holds back those who have to wait.</summary>
        public void QueueAtGates(List<Mover> movers)
        {
            if (world.Npcs.Count < LeastCrowd)
                return;
            firsts.Clear();
            lasts.Clear();
            inLinks.Clear();
            foreach (var npc in world.Npcs)
                if (npc.Transit != null)
                    inLinks.Add(npc);
            foreach (var mover in movers)
                FindGate(mover);
            foreach (var first in firsts)
            {
                if (!IsQueue(first))
                    continue;
                LineUp(first);
                LetThrough(first.Gate.Id);
                int forward = 0,
                    backward = 0;
                foreach (var (mover, _) in comers)
                    if (mover.Npc.Crowd.IsQueuing)
                        StepInQueue(mover, mover.Gate.IsForward ? forward++ : backward++);
            }
        }

        void FindGate(Mover mover)
        {
            var npc = mover.Npc;
            // One who has a ticket keeps it when pushed back a little.
            int cells = npc.Crowd.Ticket == null ? QueueCells : 2 * QueueCells;
            var gate = mover.Gate =
                npc.Trip == null ? null : Gates.Ahead(world.Navigator.RouterOf(npc.Body).Grid, npc.At, npc.Trip, cells);
            if (
                npc.Crowd.Ticket is Ticket ticket
                && (
                    ticket.Gate != gate?.Id
                    || ticket.IsForward != gate.IsForward
                    || (ticket.Turn > 0 && world.Tick - ticket.Since > TurnTicks)
                )
            )
                npc.Crowd.Ticket = null;
            if (gate == null)
                return;
            if (lasts.TryGetValue(gate.Id, out var last))
                last.NextComer = mover;
            else
                firsts.Add(mover);
            (lasts[gate.Id], mover.NextComer) = (mover, null);
        }

        static bool IsQueue(Mover first)
        {
            int count = 0;
            for (var mover = first; mover != null; mover = mover.NextComer)
                if (++count == LeastCrowd || mover.Npc.Crowd.Ticket != null)
                    return true;
            return false;
        }

        /// <summary>An insertion sort, since two who stand equal must stay in order of id.</summary>
        void LineUp(Mover first)
        {
            comers.Clear();
            for (var mover = first; mover != null; mover = mover.NextComer)
            {
                var ticket = mover.Npc.Crowd.Ticket ??= new Ticket(mover.Gate.Id, mover.Gate.IsForward, world.Tick, 0);
                double standing = mover.From.DistanceTo(mover.Gate.Mouth) + ticket.Since / TicksWorthACell;
                int place = comers.Count;
                while (place > 0 && comers[place - 1].Standing > standing)
                    place--;
                comers.Insert(place, (mover, standing));
            }
        }

        void LetThrough(long gate)
        {
            int going = 0,
                turn = 1;
            bool? goesForward = null;
            void Count(Ticket ticket)
            {
                if (ticket.Turn > 0)
                    (going, turn, goesForward) = (
                        going + 1,
                        Math.Max(turn, ticket.Turn + 1),
                        goesForward ?? ticket.IsForward
                    );
            }
            foreach (var (mover, _) in comers)
                Count(mover.Npc.Crowd.Ticket.Value);
            foreach (var npc in inLinks)
                if (npc.Crowd.Ticket?.Gate == gate)
                    Count(npc.Crowd.Ticket.Value);
            if (going >= AtOnce || LongestWaiting(null) is not Mover longest)
                return;
            bool isForward = goesForward ?? longest.Gate.IsForward;
            foreach (var (mover, _) in comers)
            {
                if (!mover.Npc.Crowd.IsQueuing || mover.Gate.IsForward != isForward)
                    continue;
                bool isOthersTurn =
                    turn > InARow && LongestWaiting(!isForward) is Mover other && SinceOf(other) <= SinceOf(mover);
                if (!isOthersTurn)
                    mover.Npc.Crowd.Ticket = new Ticket(gate, isForward, world.Tick, turn);
                return;
            }
        }

        static int SinceOf(Mover mover) => mover.Npc.Crowd.Ticket.Value.Since;

        /// <summary>Of those who wait to go this way, or either way.</summary>
        Mover LongestWaiting(bool? isForward)
        {
            Mover longest = null;
            foreach (var (mover, _) in comers)
                if (
                    mover.Npc.Crowd.IsQueuing
                    && isForward != !mover.Gate.IsForward
                    && (longest == null || SinceOf(mover) < SinceOf(longest))
                )
                    longest = mover;
            return longest;
        }

        /// <summary>One who waits backs out of the mouth, closes up where there is room, and otherwise stands.</summary>
        /// <param name="rank">How many on its side come before it.</param>
        static void StepInQueue(Mover mover, int rank)
        {
            double gap = mover.From.DistanceTo(mover.Gate.Mouth);
            // Half a disc about the mouth has room for them all, each with that spacing.
            double own = Math.Sqrt(
                (ClearCells + 0.3) * (ClearCells + 0.3) + 2 * rank * SpacingCells * SpacingCells / Math.PI
            );
            if (gap > own && !IsBehindSomeone(mover))
                return;
            mover.Wanted =
                gap < ClearCells
                    ? (mover.From - mover.Gate.Mouth - mover.Gate.Onward / 2).Unit * mover.Stride
                    : default;
            (mover.Aim, mover.Next) = (mover.From + mover.Wanted, mover.Npc.Trip.Next);
        }

        static bool IsBehindSomeone(Mover mover)
        {
            foreach (var other in mover.Neighbours)
                if (mover.From.DistanceTo(other.From) < SpacingCells && (other.From - mover.From).Dot(mover.Wanted) > 0)
                    return true;
            return false;
        }
    }
}
