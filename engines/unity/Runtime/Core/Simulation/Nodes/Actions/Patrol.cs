using System;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class Patrol : Leaf
    {
        /// <summary>The length of one sweep where the NPC stays for good and the waypoint has no wait.</summary>
        const int SweepTicks = 80;

        public Patrol()
            : base(Nothing) { }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            // On the way to a waypoint, only a change of the map can change the goal.
            if (!isStart && npc.Trip?.Owner == node.Index && npc.Trip.CheckedAt == npc.Trip.Next)
            {
                world.GoTo(npc, node, npc.Trip.Goal);
                return Status.Running;
            }
            ref var progress = ref npc.Patrol;
            // The tick on which it got to the pending waypoint.
            ref int reachedAt = ref memory[0];
            var post = GoalOf(world, npc, node, null)?.Cell;
            var route = post == null ? npc.Authored.Route : null;
            int count = route?.Waypoints.Length ?? 0;
            if (post == null && progress.Waypoint >= count)
                progress.Waypoint = 0;
            if (isStart)
                reachedAt = Nothing;
            // A second round sets off for the next waypoint on the same tick, and no third, so that nothing spins.
            for (int round = 0; round < 2; round++, reachedAt = Nothing)
            {
                var waypoint =
                    count > 0
                        ? route.Waypoints[progress.Waypoint]
                        : new Waypoint(post ?? npc.Authored.Cell, npc.Authored.Facing);
                bool staysThere = waypoint.Data.wait > 0 || waypoint.Meeting != "" || EndsAt(progress.Waypoint, route);
                var trip = npc.IsCamera
                    ? null
                    : world.GoTo(npc, node, staysThere ? world.Harmless(npc, waypoint.Cell) : waypoint.Cell);
                if (reachedAt == Nothing)
                {
                    if (trip?.HasArrived == false)
                    {
                        if (!node.HasPlace)
                            trip.CheckedAt = trip.Next;
                        break;
                    }
                    Arrive(world, npc, trip, route, waypoint);
                    reachedAt = world.Tick;
                }
                if (progress.WaitsFor != "")
                    Meet(world, npc, world.Tick - reachedAt >= ToTicks(waypoint.Data.meetingLimit));
                int waited = world.Tick - Math.Max(reachedAt, progress.MetAt),
                    wait = ToTicks(waypoint.Data.wait);
                if (
                    waited >= wait
                    && progress.WaitsFor == ""
                    && round == 0
                    && !npc.Body.WalledIn
                    && MoveOn(ref progress, route)
                )
                    continue;
                npc.Steering.SweepAbout = waypoint.Facing ?? npc.Steering.SweepAbout;
                if (trip?.HasArrived != false)
                    npc.SweepGaze(waypoint.Data.sweep, waited, wait > 0 ? wait : SweepTicks);
                break;
            }
            return Status.Running;
        }

        public override void Halt(World world, NpcState npc, FlatNode node) => npc.Patrol.WaitsFor = "";

        static void Arrive(World world, NpcState npc, Trip trip, PatrolRoute route, in Waypoint waypoint)
        {
            if (trip != null)
                world.SetStuck(npc, !trip.IsComplete);
            if (trip?.IsComplete == true && waypoint.Data.effects?.Length > 0)
            {
                world.Mark(GameEventType.Reached, npc, route);
                world.Raise(waypoint.Data.effects, new Cause(npc, waypoint.Cell));
            }
            (npc.Patrol.WaitsFor, npc.Steering.SweepAbout) = (waypoint.Meeting, waypoint.Facing ?? npc.Facing);
        }

        static bool EndsAt(int waypoint, PatrolRoute route) =>
            route == null
            || route.Waypoints.Length < 2
            || (route.Mode == "once" && waypoint == route.Waypoints.Length - 1);

        /// <summary>Makes the next waypoint the pending one. False where the route ends.</summary>
        static bool MoveOn(ref PatrolProgress progress, PatrolRoute route)
        {
            int waypoint = progress.Waypoint;
            if (EndsAt(waypoint, route))
                return false;
            progress.IsReturning =
                route.Mode == "backAndForth"
                && (waypoint == route.Waypoints.Length - 1 || (progress.IsReturning && waypoint > 0));
            progress.Waypoint = progress.IsReturning ? waypoint - 1 : (waypoint + 1) % route.Waypoints.Length;
            return true;
        }

        /// <summary>It is up and about, and has the meeting on its route.</summary>
        static bool IsGuest(NpcState npc, string meeting)
        {
            foreach (var waypoint in npc.Authored.Route?.Waypoints ?? Array.Empty<Waypoint>())
                if (waypoint.Meeting == meeting)
                    return npc.IsActive;
            return false;
        }

        /// <summary>Ends the waiting of all at once when all are there, or of this one alone when its time is up.</summary>
        static void Meet(World world, NpcState npc, bool isTimeUp)
        {
            var (meeting, guests, areAllThere) = (npc.Patrol.WaitsFor, 0, true);
            foreach (var other in world.Npcs)
                if (IsGuest(other, meeting))
                    (guests, areAllThere) = (guests + 1, areAllThere && other.Patrol.WaitsFor == meeting);
            foreach (var guest in world.Npcs)
            {
                if (!(areAllThere ? IsGuest(guest, meeting) : isTimeUp && guest == npc))
                    continue;
                (guest.Patrol.WaitsFor, guest.Patrol.MetAt) = ("", world.Tick);
                world.Mark(
                    areAllThere && guests > 1 ? GameEventType.Met : GameEventType.StoodUp,
                    guest,
                    new Named(meeting, meeting)
                );
            }
        }
    }
}
