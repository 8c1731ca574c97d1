using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>How a mover gives way on this tick.</summary>
    struct Yielding
    {
        public Claim? Urgency;

        /// <summary>Its own claim, or a better one if it is in a convoy.</summary>
        public Claim? Claim;

        /// <summary>The step with which it makes way; null when it goes on as it wanted.</summary>
        public Point? Step;

        /// <summary>The one whom it makes way for.</summary>
        public NpcState To;
    }

    /// <summary>
    /// ORCA alone jams in a doorway, because each waits for the other. So one who is held up claims the right of way, the
    /// oldest claim goes first, and those in its lane back out of it, passing its urgency on to whoever is behind them.
    /// </summary>
    static class RightOfWay
    {
        const int ClaimAfterTicks = 6,
            ClaimTicks = 60,
            FlowPoints = 8;

        /// <summary>A claim that has won no headway for this long goes to the back of the queue: the other may be in a dead end.</summary>
        const int PatienceTicks = 80;
        const double LaneCells = 1.8,
            LaneMargin = 0.12;

        /// <summary>How many NPCs in a row make way for one claim.</summary>
        const int MostHandedOn = 7;

        /// <summary>What a mover owes to the most urgent neighbour in whose way it stands.</summary>
        public static void FindYielding(Mover mover, List<NpcState> npcs)
        {
            var own = mover.Npc.Crowd.Claim;
            ref var yielding = ref mover.Yielding;
            yielding = new Yielding { Urgency = own, Claim = own };
            foreach (var neighbour in mover.Neighbours)
            {
                var other = neighbour.Npc;
                if (
                    other.Crowd.Urgency is not Claim held
                    || held.HandedOn == MostHandedOn
                    || Claim.Compare(held, own) >= 0
                    || other.Crowd.Heading.IsStill
                )
                    continue;
                var urgency = new Claim(held.Since, held.NpcIndex, held.HandedOn + 1);
                if (Claim.CompareUrgency(urgency, yielding.Urgency) >= 0 || held.NpcIndex >= npcs.Count)
                    continue;
                var claimant = npcs[held.NpcIndex];
                if (Claim.Compare(claimant.Crowd.Claim, held) != 0 || mover.IsWalledOffFrom(neighbour))
                    continue;
                Point heading = other.Crowd.Heading,
                    apart = mover.From - other.At;
                double ahead = apart.Dot(heading),
                    aside = apart.Y * heading.X - apart.X * heading.Y,
                    reach = mover.Radius + neighbour.Radius;
                double lane = other == claimant ? LaneCells : reach + 3 * LaneMargin;
                if (Math.Abs(ahead) > lane || Math.Abs(aside) > reach + 2 * LaneMargin)
                    continue;
                var flow = FlowAt(claimant, mover.From);
                bool goesTheSameWay = mover.Wanted.Dot(flow) > 0.3 * mover.Stride,
                    isAbreast = ahead < reach / 2;
                // It joins the convoy, next in rank, so that a passage is not handed over with it halfway through.
                var next = new Claim(held.Since + 1, mover.Index, 0);
                if (goesTheSameWay && other == claimant && Claim.Compare(next, yielding.Claim) < 0)
                    yielding.Claim = next;
                if (ahead < -LaneMargin)
                    continue;
                (yielding.Urgency, yielding.To) = (urgency, other);
                if (goesTheSameWay && !isAbreast)
                    yielding.Step = null;
                else if (goesTheSameWay && Math.Abs(aside) > reach + LaneMargin)
                    yielding.Step = default(Point);
                else
                    yielding.Step = StepAside(mover, flow, goesTheSameWay ? -1 : 1, aside < 0 ? -1 : 1);
            }
        }

        /// <summary>Takes, keeps or gives up the mover's claim, once it has moved.</summary>
        public static void ReviewClaim(Mover mover, bool isHeld, int tick)
        {
            ref var crowd = ref mover.Npc.Crowd;
            ref var yielding = ref mover.Yielding;
            bool isImpatient = isHeld && yielding.Step == null && crowd.HeldTicks % PatienceTicks == 0;
            if (isHeld || Claim.Compare(yielding.Claim, crowd.Claim) < 0)
                crowd.ClaimEndsAt = tick + ClaimTicks;
            crowd.Claim = yielding.Claim;
            if (yielding.To != null && yielding.Step != null)
                yielding.To.Crowd.ClaimEndsAt = tick + ClaimTicks;
            if (mover.Wanted.IsStill || tick > crowd.ClaimEndsAt)
                crowd.Claim = null;
            else if (isImpatient || (crowd.Claim == null && crowd.HeldTicks >= ClaimAfterTicks))
                crowd.Claim = new Claim(tick, mover.Index, 0);
            crowd.Urgency = yielding.To != null ? yielding.Urgency : crowd.Claim;
        }

        /// <summary>The direction in which a claimant's path runs where it passes nearest to a place.</summary>
        static Point FlowAt(NpcState claimant, Point place)
        {
            var (flow, from, trip) = (claimant.Crowd.Heading, claimant.At, claimant.Trip);
            if (trip == null)
                return flow;
            double nearest = double.PositiveInfinity;
            for (int index = trip.Next; index < Math.Min(trip.Path.Points.Length, trip.Next + FlowPoints - 1); index++)
            {
                Point to = trip.Path.Points[index].Centre,
                    direction = (to - from).Unit;
                double gap = place.DistanceTo(
                    from + direction * Clamp((place - from).Dot(direction), 0, from.DistanceTo(to))
                );
                // At a bend the stretch after it counts, or one who is pushed along would be pushed into the corner.
                if (gap < nearest + 0.15 && !direction.IsStill)
                    (flow, nearest) = (direction, Math.Min(gap, nearest));
                from = to;
            }
            return flow;
        }

        /// <summary>Along the flow, or back against it for one who is abreast; and out of the lane where there is room to.</summary>
        static Point StepAside(Mover mover, Point flow, double along, double side)
        {
            var across = new Point(-flow.Y, flow.X);
            double outward = mover.Grid.IsOpen((mover.From + across * (side * 0.6)).Cell) ? side : 0;
            return (flow * along + across * outward).Unit * mover.Stride;
        }
    }
}
