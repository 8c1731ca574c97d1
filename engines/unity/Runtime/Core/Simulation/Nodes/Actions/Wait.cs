namespace Picket.Runtime.Core
{
    sealed class Wait : Leaf
    {
        public Wait()
            : base(0) { }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            ref int endsAt = ref memory[0];
            if (isStart)
                endsAt = world.Tick + node.Ticks(Param.Seconds);
            return DoneIf(world.Tick >= endsAt);
        }
    }
}
