using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class Crowd
    {
        /// <summary>Kept between bodies, so that the small errors of avoidance do not become overlaps.</summary>
        const double ElbowRoom = 0.02;

        /// <summary>How long one waits in a link for its very end to clear.</summary>
        const int LinkPatienceTicks = TicksPerSecond;

        readonly World world;
        readonly List<Mover> movers = new List<Mover>();
        readonly List<HalfPlane> planes = new List<HalfPlane>(Mover.Room + 10);
        readonly Neighbourhood neighbourhood = new Neighbourhood();
        readonly Queues queues;

        public Crowd(World world) => (this.world, queues) = (world, new Queues(world));

        public void MakeRoom(int count)
        {
            movers.Capacity = Math.Max(movers.Capacity, count);
            neighbourhood.MakeRoom(count);
            queues.MakeRoom(count);
        }

        /// <summary>One tick of movement for every NPC. All choose their steps from the same picture, then take them in order of id.</summary>
        public void MoveNpcs()
        {
            var npcs = world.Npcs;
            movers.Clear();
            for (int index = 0; index < npcs.Count; index++)
            {
                if (npcs[index].HasBody)
                    movers.Add(MoverFor(npcs[index], index));
                else if (npcs[index].IsActive)
                    Turn(npcs[index], default);
            }
            neighbourhood.FindNeighbours(movers);
            queues.QueueAtGates(movers);
            foreach (var mover in movers)
                RightOfWay.FindYielding(mover, npcs);
            foreach (var mover in movers)
                mover.Step = Avoid(mover, mover.Yielding.Step ?? mover.Wanted);
            foreach (var mover in movers)
            {
                TakeStep(mover);
                Settle(mover);
                Turn(mover.Npc, mover.Wanted);
            }
            foreach (var npc in npcs)
                if (npc.Transit is Transit transit)
                    PassThroughLink(npc, transit);
        }

        /// <summary>It comes out only where it has room: at the link's end, or after a wait, beside whoever stands there.</summary>
        void PassThroughLink(NpcState npc, Transit transit)
        {
            if (world.Tick < transit.EndsAt)
                return;
            var grid = world.Navigator.Walls(npc.Body);
            int steps = world.Tick < transit.EndsAt + LinkPatienceTicks ? 0 : 8;
            for (int step = -1; step < steps; step++)
            {
                if (step >= 0 && !grid.CanStep(grid.IndexOf(transit.To), step))
                    continue;
                var place = (step < 0 ? transit.To : transit.To.Step(step)).Centre;
                if (!IsFree(world.Npcs, place, npc.Body.Radius) || !IsFree(world.Players, place, npc.Body.Radius))
                    continue;
                npc.LeaveLink(transit.To);
                (npc.At, npc.Velocity) = (place, default);
                npc.Body.WalledIn = !Walls.Evict(grid, npc);
                return;
            }
        }

        static bool IsFree<T>(List<T> actors, Point place, double radius)
            where T : Actor
        {
            foreach (var other in actors)
                if (other.At.DistanceTo(place) < radius + other.Body.Radius && other.HasBody)
                    return false;
            return true;
        }

        /// <summary>In a crowd nobody can tread on the very point: near will do, and nearer the longer it has been kept off its goal.</summary>
        void PassNearPoint(NpcState npc, Trip trip)
        {
            var path = trip.Path;
            if (trip.HasArrived || path.ArrivesBy[trip.Next] != null)
                return;
            var point = path.Points[trip.Next].Centre;
            double gap = npc.At.DistanceTo(point);
            if (trip.Next + 1 < path.Points.Length)
            {
                if (
                    path.ArrivesBy[trip.Next + 1] != null
                        ? gap < 0.45
                        : gap < 1 && world.IsWayClear(npc, path.Points[trip.Next + 1].Centre)
                )
                    trip.Next++;
                return;
            }
            double leeway = npc.Refuge?.Cover != null ? 0 : Math.Min(2.5, (double)npc.Crowd.HeldTicks / TicksPerSecond);
            if (gap < 0.3 + leeway && world.IsWayClear(npc, point))
                trip.Next++;
        }

        Mover MoverFor(NpcState npc, int index)
        {
            if (npc.Trip != null)
                world.LookAhead(npc, npc.Trip);
            var (mover, trip, at) = (npc.Mover, npc.Trip, npc.At);
            if (trip != null && npc.Crowd.Jostled)
                PassNearPoint(npc, trip);
            double stride = world.StrideAt(at, npc.Authored.Data.speed * npc.Steering.Pace);
            var (aim, next) = trip == null ? (at, 0) : trip.StrideAlong(at, stride);
            if (npc.Steering.CloseInOn is Point target)
                aim = at + (target - at) * Math.Min(1, stride / at.DistanceTo(target));
            if (world.WaitsAtDoor(npc, aim))
                (aim, next) = (at, trip?.Next ?? 0);
            (mover.Index, mover.From, mover.Grid, mover.Radius) = (
                index,
                at,
                world.Navigator.Walls(npc.Body),
                npc.Body.Radius
            );
            (mover.Stride, mover.Aim, mover.Next, mover.Wanted) = (stride, aim, next, aim - at);
            mover.Neighbours.Clear();
            return mover;
        }

        /// <summary>Most who have neighbours walk beside them or away from them, and have nothing to work out.</summary>
        static bool IsOnCollisionCourse(Mover mover, Point step)
        {
            foreach (var other in mover.Neighbours)
                if (
                    Orca.WouldCollide(
                        other.From - mover.From,
                        step - other.Npc.Velocity,
                        mover.Radius + other.Radius + ElbowRoom
                    )
                )
                    return true;
            return false;
        }

        Point Avoid(Mover mover, Point wanted)
        {
            var npc = mover.Npc;
            var player =
                npc.Senses.SeesPlayer && !npc.Brain.State.ClosesOnPlayer && !wanted.IsStill
                    ? world.TargetOf(npc)
                    : null;
            return player == null && !IsOnCollisionCourse(mover, wanted) ? wanted : SteerClear(mover, wanted, player);
        }

        Point SteerClear(Mover mover, Point wanted, PlayerState player)
        {
            var npc = mover.Npc;
            planes.Clear();
            for (var around = new WallsAround(mover.Grid, npc.At); around.MoveNext(npc.At); )
                planes.Add(new HalfPlane(around.Away, Math.Min(0, mover.Radius - around.Gap)));
            int walls = planes.Count;
            foreach (var other in mover.Neighbours)
            {
                if (mover.IsWalledOffFrom(other))
                    continue;
                // The more urgent of two does less of the avoiding.
                int order = Claim.CompareUrgency(npc.Crowd.Urgency, other.Npc.Crowd.Urgency);
                double share =
                    order == 0 ? 0.5
                    : order < 0 ? 0.2
                    : 0.8;
                planes.Add(
                    Orca.Avoidance(
                        npc,
                        other.From,
                        other.Npc.Velocity,
                        mover.Radius + other.Radius + ElbowRoom,
                        share,
                        mover.Index < other.Index ? -1 : 1
                    )
                );
            }
            if (player != null)
                planes.Add(Orca.Avoidance(npc, player.At, default, mover.Radius + player.Body.Radius, 1, 1));
            var step = Orca.ChooseVelocity(planes, walls, wanted, mover.Stride);
            if (step == wanted || wanted.IsStill)
                return step;
            // Everyone keeps a little to the right, so that two who meet exactly head-on do not mirror each other.
            double bias = 0.05 + 0.25 * npc.Draw();
            return Orca.ChooseVelocity(
                planes,
                walls,
                new Point(wanted.X - bias * wanted.Y, wanted.Y + bias * wanted.X) * 0.95,
                mover.Stride
            );
        }

        void TakeStep(Mover mover)
        {
            var (npc, others) = (mover.Npc, world.Discs);
            others.Clear();
            foreach (var other in mover.Neighbours)
                others.Add(new Disc(other.Npc.At, other.Radius));
            others.AddDiscsNear(world.Players, npc, Mover.NeighbourCells);
            var place = Bodies.EndOfStep(mover.Grid, new Disc(npc), others, mover.Step) ?? npc.At;
            (npc.Velocity, npc.At) = (place - npc.At, place);
        }

        void Settle(Mover mover)
        {
            var (npc, wanted) = (mover.Npc, mover.Wanted);
            ref var crowd = ref npc.Crowd;
            crowd.Jostled = npc.At.DistanceTo(mover.Aim) > 1e-6;
            if (!crowd.Jostled)
            {
                npc.At = mover.Aim;
                if (npc.Trip != null)
                    npc.Trip.Next = mover.Next;
                if (!crowd.IsQueuing)
                    world.TakeLinkAhead(npc);
            }
            bool isHeld = !crowd.IsQueuing && npc.Velocity.Dot(wanted) < 0.4 * wanted.Dot(wanted);
            if (isHeld && ++crowd.HeldTicks == CrowdState.StuckTicks)
                world.SetStuck(npc, true);
            if (wanted.IsStill || npc.At.DistanceTo(crowd.Anchor) > 1)
            {
                if (crowd.IsJammed)
                    world.SetStuck(npc, false);
                (crowd.Anchor, crowd.HeldTicks) = (npc.At, 0);
            }
            crowd.Heading = (mover.Yielding.Step ?? wanted).Unit;
            RightOfWay.ReviewClaim(mover, isHeld, world.Tick);
        }

        static void Turn(NpcState npc, Point wanted)
        {
            double target = npc.Steering.Gaze ?? (wanted.IsStill ? npc.Facing : Angles.AngleOf(wanted));
            if (target == npc.Facing)
                return;
            double most = npc.Authored.Data.turnRate / TicksPerSecond,
                needed = Angles.TurnBetween(npc.Facing, target);
            npc.Facing = Math.Abs(needed) <= most ? target : Angles.Normalize(npc.Facing + Clamp(needed, -most, most));
        }
    }
}
