using System;

namespace Picket.Runtime.Core
{
    sealed class Follow : Leaf
    {
        /// <summary>This much further off than its place, it is still beside a leader who stands.</summary>
        const double SlackCells = 0.75;

        /// <summary>It aims this far ahead of its place, which moves on while it walks there.</summary>
        const double LeadCells = 1.25;

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            if (LeaderOf(world, npc, node.Text("leader")) is not NpcState leader || npc.IsCamera)
                return Status.Failure;
            bool isLeaderMoving = leader.Trip?.HasArrived == false;
            // A leader who stands and looks about must not have it run round him.
            if (!isLeaderMoving && npc.At.DistanceTo(leader.At) <= node[Param.Cells] + SlackCells)
            {
                if (npc.Trip?.Owner == node.Index)
                    npc.Trip = null;
                return Status.Running;
            }
            var grid = world.RouterFor(npc, node).Grid;
            // Where a wall is in the way, as in a corridor, it falls in behind.
            var goal =
                PlaceBeside(grid, leader, node[Param.Side], node[Param.Cells], isLeaderMoving ? LeadCells : 0)
                ?? PlaceBeside(grid, leader, 180, node[Param.Cells], 0)
                ?? leader.StandingCell.Centre;
            world.GoTo(npc, node, world.Harmless(npc, goal.Cell), true);
            if (npc.At.DistanceTo(goal) <= LeadCells)
                npc.Steering.Pace = Math.Min(
                    npc.Steering.Pace,
                    leader.Authored.Data.speed * leader.Steering.Pace / npc.Authored.Data.speed
                );
            return Status.Running;
        }

        static NpcState LeaderOf(World world, NpcState npc, string name)
        {
            NpcState nearest = null;
            foreach (var other in world.Npcs)
                if (
                    other != npc
                    && other.IsActive
                    && other.Authored.IsNamed(name)
                    && !(nearest?.At.DistanceTo(npc.At) <= other.At.DistanceTo(npc.At))
                )
                    nearest = other;
            return nearest;
        }

        /// <summary>Its place when the leader is so many cells ahead, if the way to there is clear.</summary>
        static Point? PlaceBeside(CostGrid grid, NpcState leader, double side, double cells, double ahead)
        {
            var place =
                leader.At
                + Angles.DirectionOf((leader.Facing + side) % 360) * cells
                + Angles.DirectionOf(leader.Facing) * (side == 180 ? 0 : ahead);
            return
                leader.Transit == null && grid.IsOpen(place.Cell) && Clearance.IsLineClear(grid, leader.At, place, 0.05)
                ? place
                : null;
        }
    }
}
