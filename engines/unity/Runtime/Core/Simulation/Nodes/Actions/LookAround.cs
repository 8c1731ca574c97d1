namespace Picket.Runtime.Core
{
    sealed class LookAround : Leaf
    {
        const double Degrees = 240;

        public LookAround()
            : base(0) { }

        /// <summary>One tick of looking to both sides.</summary>
        public static Status KeepLooking(NpcState npc, int ticks, int ticksSoFar, bool isStart)
        {
            if (isStart)
                npc.Steering.SweepAbout = npc.Facing;
            if (ticksSoFar < ticks)
                npc.SweepGaze(Degrees, ticksSoFar, ticks);
            return DoneIf(ticksSoFar >= ticks);
        }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            ref int beganAt = ref memory[0];
            if (isStart)
                beganAt = world.Tick;
            return KeepLooking(npc, node.Ticks(Param.Seconds), world.Tick - beganAt, isStart);
        }
    }
}
