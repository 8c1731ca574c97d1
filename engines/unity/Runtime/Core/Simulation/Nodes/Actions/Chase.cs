using System;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class Chase : Leaf
    {
        /// <summary>A catch is told again only after the player has got this much further away.</summary>
        const double EscapeCells = 1;

        /// <summary>For how long one whose patience has run out takes no notice of the player.</summary>
        const double GiveUpSeconds = 30;

        public Chase()
            : base(0) { }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            // The last tick on which it had a way to its target.
            ref int hopefulAt = ref memory[0];
            var (player, brain, senses) = (world.TargetOf(npc), npc.Brain, npc.Senses);
            if (isStart)
                hopefulAt = world.Tick;
            if (GoalOf(world, npc, node, senses.LastKnown) is not Point target || player == null)
                return Status.Failure;
            // Bodies cannot come nearer than touching.
            double catchDistance = Math.Max(world.Settings.catchDistance, world.TouchRange(npc)),
                gap = npc.At.DistanceTo(player.At);
            bool isWaitingInSafety = senses.SeesPlayer && world.DamageAt(player.Cell) > 0;
            if (isStart || (gap > catchDistance + EscapeCells && !isWaitingInSafety))
                brain.HasCaught = false;
            if (senses.SeesPlayer || npc.IsCamera)
                npc.GazeAt(target);
            if (npc.IsCamera)
                return Status.Running;
            bool isWithinReach = gap <= catchDistance + Epsilon && player.Transit == null && npc.Transit == null;
            if (
                isWithinReach
                && (player.HiddenIn == null || senses.SawHide)
                && world.Sight.HasLineOfSight(npc.At, player.At)
            )
            {
                if (!brain.HasCaught)
                    world.Mark(GameEventType.Caught, npc, player: player);
                if (npc.Trip?.Owner == node.Index)
                    npc.Trip = null;
                (brain.HasCaught, hopefulAt) = (true, world.Tick);
                return Status.Running;
            }
            // It goes into harm's way to catch someone, but not to stand there.
            var trip = world.GoTo(
                npc,
                node,
                brain.HasCaught || !senses.SeesPlayer ? world.Harmless(npc, target.Cell) : target.Cell,
                true
            );
            if (trip.IsComplete && !npc.Crowd.IsJammed)
                hopefulAt = world.Tick;
            if (node[Param.Patience] > 0 && world.Tick - hopefulAt > node.Ticks(Param.Patience))
            {
                world.GiveUpOn(npc, GiveUpSeconds);
                return Status.Failure;
            }
            if (trip.HasArrived && npc.Cell == target.Cell)
                npc.Steering.CloseInOn = target;
            return Status.Running;
        }
    }
}
