using System;

namespace Picket
{
    /// <summary>One NPC's place on its patrol route. With no route, it holds its post.</summary>
    sealed class Patrol
    {
        readonly WaypointData[] waypoints;
        readonly string mode;
        int pending, direction = 1, waited;

        public Patrol(NpcData npc, PatrolRouteData route)
        {
            var post = new WaypointData { cell = npc.cell, hasFacing = true, facing = npc.facing };
            waypoints = route?.waypoints.Length > 0 ? route.waypoints : new[] { post };
            mode = route?.mode;
            pending = Math.Min(npc.startWaypoint, waypoints.Length - 1);
        }

        public Status Tick(Walker walker, Router router)
        {
            var waypoint = waypoints[pending];
            if (walker.GoTo(router, waypoint.cell) == Status.Running) return Status.Running;
            int ticks = BehaviorTree.ToTicks(waypoint.wait);
            double sweep = ticks == 0 ? 0 : waypoint.sweep / 2.0 * Math.Sin(2 * Math.PI * waited / ticks);
            if (waypoint.hasFacing) walker.TurnToward(waypoint.facing + sweep);
            if (++waited < ticks) return Status.Running;
            waited = 0;
            if (waypoints.Length == 1 || (mode == "once" && pending == waypoints.Length - 1)) return Status.Running;
            if (mode == "backAndForth" && (pending + direction < 0 || pending + direction == waypoints.Length))
                direction = -direction;
            pending = (pending + direction) % waypoints.Length;
            return Status.Running;
        }
    }
}
