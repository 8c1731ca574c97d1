using System;
using System.Collections.Generic;

namespace Picket
{
    /// <summary>Moves one body along routes, a tick at a time, and replans when the map changes.</summary>
    public sealed class Walker
    {
        const double TickSeconds = 1.0 / BehaviorTree.TicksPerSecond;

        public GridPoint Position;
        public double Yaw;
        /// <summary>Raised on setting out for a point, which tells its terrain, ability and link.</summary>
        public event Action<RouteStep> StepStarted;
        public IReadOnlyList<RouteStep> Points => points;

        readonly NpcData npc;
        List<RouteStep> points = new List<RouteStep>();
        (Router router, Cell goal, int revision) plan;
        RouteStatus status;
        int next, announced, ticksInLink;

        public Walker(NpcData npc) => (this.npc, Position, Yaw) = (npc, npc.cell.Centre, npc.facing);

        /// <summary>Success at the goal; failure where a route ends short of it. It searches only when something changed.</summary>
        public Status GoTo(Router router, Cell goal)
        {
            var wanted = (router, goal, router.Grid.Level.Revision);
            if (!plan.Equals(wanted) && ticksInLink == 0) Plan(wanted);
            if (next < points.Count && npc.speed > 0) Advance(router.Grid.Level);
            if (next < points.Count) return Status.Running;
            return status == RouteStatus.Complete ? Status.Success : Status.Failure;
        }

        public void TurnToward(double yaw)
        {
            double turn = ((yaw - Yaw) % 360 + 540) % 360 - 180, most = npc.turnRate * TickSeconds;
            Yaw = (Yaw + Math.Clamp(turn, -most, most) + 360) % 360;
        }

        void Plan((Router router, Cell goal, int revision) wanted)
        {
            var route = wanted.router.FindRoute(Position.Cell, wanted.goal);
            (plan, status, points, announced) = (wanted, route.Status, wanted.router.PointsOf(route), -1);
            bool canCutAcross = points.Count > 1 && points[1].Link == null &&
                                Smoothing.IsLineClear(wanted.router.Grid, Position, points[1].Cell.Centre);
            next = canCutAcross ? 1 : 0;
        }

        void Advance(Level level)
        {
            double reach = npc.speed * TickSeconds * level.TerrainAt(Position.Cell).speedPercent / 100;
            for (; next < points.Count; next++)
            {
                var step = points[next];
                if (announced < next) StepStarted?.Invoke(step);
                announced = next;
                var target = step.Cell.Centre;
                if (step.Link != null && ticksInLink++ < BehaviorTree.ToTicks(step.Link.seconds)) return;
                ticksInLink = 0;
                double gap = step.Link != null ? 0 : Position.DistanceTo(target);
                if (gap > reach)
                {
                    double dx = target.x - Position.x, dy = target.y - Position.y;
                    TurnToward(Math.Atan2(dx, dy) * 180 / Math.PI);
                    Position = new GridPoint(Position.x + dx * reach / gap, Position.y + dy * reach / gap);
                    return;
                }
                Position = target;
                reach -= gap;
            }
        }
    }
}
