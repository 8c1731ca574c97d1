using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>From a cover point with no line of sight, it steps out for the wind-up and back for the pause.</summary>
    sealed class Attack : Leaf
    {
        /// <summary>How long it may take to turn, or to lean out of cover, and find its target.</summary>
        const int AimingTicks = 40;
        const int Aiming = 0,
            WindingUp = 1,
            Pausing = 2;

        public Attack()
            : base(Aiming, 0) { }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            ref int phase = ref memory[0],
                endsAt = ref memory[1];
            var (tick, player, known, range) = (
                world.Tick,
                world.TargetOf(npc),
                npc.Senses.LastKnown?.At,
                node[Param.Range]
            );
            bool isInPlace = npc.Refuge?.Reached == true;
            if (isStart)
            {
                bool mayFindShot =
                    known?.DistanceTo(npc.At) <= range + 1
                    && (isInPlace || world.Sight.HasLineOfSight(npc.At, known.Value));
                (phase, endsAt) = (Aiming, tick + (mayFindShot ? AimingTicks : 0));
            }
            if (known != null)
                npc.GazeAt(known.Value);
            bool hasShot = npc.Senses.SeesPlayer && player?.At.DistanceTo(npc.At) <= range + Epsilon;
            if (phase == Aiming && hasShot)
                (phase, endsAt) = (WindingUp, tick + node.Ticks(Param.WindUp));
            if (phase == Aiming && (known == null || tick >= endsAt))
            {
                if (known != null && isInPlace)
                    npc.Brain.NoShotFor = npc.Senses.LastKnown.Value.Tick;
                return Status.Failure;
            }
            if (phase == WindingUp && tick >= endsAt)
            {
                world.Mark(hasShot ? GameEventType.Hit : GameEventType.Missed, npc, player: player);
                if (hasShot)
                    world.Hurt(player, node[Param.Damage]);
                (phase, endsAt) = (Pausing, tick + node.Ticks(Param.Pause));
            }
            if (npc.IsInCover && npc.Refuge?.Cover is CoverPoint cover)
                world.StepTo(
                    npc,
                    node.Index,
                    (phase != Pausing && known != null ? world.FiringCell(npc, cover, known.Value) : null) ?? cover.Cell
                );
            return DoneIf(phase == Pausing && tick >= endsAt);
        }
    }
}
