using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Planning
    {
        /// <summary>Finds routes as this node would walk them. One who stands where its profile cannot goes on by the one that it has.</summary>
        public static Router RouterFor(this World world, NpcState npc, FlatNode node)
        {
            var wanted = world.Navigator.RouterOf(npc.Body, node.Profile ?? npc.Authored.Profile);
            return wanted.Grid.IsOpen(npc.StandingCell) ? wanted : world.Navigator.RouterOf(npc.Body);
        }

        /// <summary>Keeps the NPC on its way to the goal for this node. It searches only when the goal is new, or has moved.</summary>
        public static Trip GoTo(this World world, NpcState npc, FlatNode node, Cell goal, bool isGoalMoving = false)
        {
            var trip = npc.Trip;
            npc.Steering.Pace = node[Param.Pace] / 100;
            if (
                trip?.Owner == node.Index
                && (
                    trip.Goal == goal
                    || (isGoalMoving && world.Tick - trip.PlannedAt < ToTicks(world.Settings.chaseReplanSeconds))
                )
            )
                return trip;
            if (npc.Refuge?.Owner != node.Index)
                npc.Refuge = null;
            return world.Plan(npc, node.Index, node.Profile ?? npc.Authored.Profile, goal);
        }

        /// <summary>A short move that is no action's journey, and so leaves the NPC's refuge reserved.</summary>
        public static Trip StepTo(this World world, NpcState npc, int owner, Cell goal) =>
            npc.Trip?.Owner == owner && npc.Trip.Goal == goal
                ? npc.Trip
                : world.Plan(npc, owner, npc.Body.Profile, goal);

        /// <summary>The periodic check. It catches an NPC that others have pushed off its path, or off the place where it stopped.</summary>
        public static void LookAhead(this World world, NpcState npc, Trip trip)
        {
            var points = trip.Path.Points;
            bool isDue = (world.Tick - trip.PlannedAt) % ToTicks(world.Settings.replanSeconds) == 0;
            if (points.Length == 0 || !(isDue || npc.Crowd.Jostled))
                return;
            bool isAstray = trip.HasArrived
                ? isDue
                    && npc.Steering.CloseInOn == null
                    && !npc.Crowd.Jostled
                    && npc.At.DistanceTo(points[points.Length - 1].Centre) > 0.5
                : trip.Path.ArrivesBy[trip.Next] == null && !world.IsWayClear(npc, points[trip.Next].Centre);
            if (isAstray || (isDue && npc.Body.Profile != trip.WantedProfile))
                world.Plan(npc, trip.Owner, trip.WantedProfile, trip.Goal);
        }

        /// <summary>After the map has changed: steps out of whatever has closed on it, and takes the best way that there now is.</summary>
        public static void ReactToMap(this World world, NpcState npc)
        {
            if (npc.IsCamera || npc.InReserve)
                return;
            var (grid, cell, trip) = (world.Navigator.Walls(npc.Body), npc.Cell, npc.Trip);
            if (trip != null)
                trip.CheckedAt = -1;
            if (npc.Body.WalledIn)
                npc.Body.WalledIn = !grid.IsOpen(cell);
            if (!npc.Body.WalledIn && npc.Transit == null)
                npc.Body.WalledIn = !Walls.Evict(grid, npc);
            if (trip != null && (cell != npc.Cell || world.IsOutdated(npc, trip)))
                world.Plan(npc, trip.Owner, trip.WantedProfile, trip.Goal);
        }

        /// <summary>Notes the moment at which an NPC finds that it cannot get on.</summary>
        public static void SetStuck(this World world, NpcState npc, bool stuck)
        {
            if (stuck && !npc.Body.Stuck)
                world.Mark(GameEventType.Stuck, npc);
            npc.Body.Stuck = stuck;
        }

        public static Trip Plan(this World world, NpcState npc, int owner, Profile wanted, Cell goal)
        {
            var from = npc.StandingCell;
            // One who is halfway up a wall goes on climbing, whatever profile the new action has.
            if (world.Navigator.RouterOf(npc.Body, wanted).Grid.IsOpen(from))
                (npc.Body.Profile, npc.Body.WalledIn) = (wanted, false);
            var router = world.Navigator.RouterOf(npc.Body);
            var path = router.PathTo(from, goal);
            // Found now, so that the next tick has nothing to allocate.
            if (world.Npcs.Count >= Queues.LeastCrowd)
                Gates.On(router.Grid, path);
            bool isThere = path.Points.Length == 1 && npc.Transit == null && npc.At.DistanceTo(from.Centre) == 0;
            int next = isThere ? 1 : world.FirstPoint(npc, path);
            return npc.Trip = new Trip
            {
                Owner = owner,
                WantedProfile = wanted,
                From = from,
                Goal = goal,
                Path = path,
                Next = next,
                PlannedAt = world.Tick,
            };
        }
    }
}
