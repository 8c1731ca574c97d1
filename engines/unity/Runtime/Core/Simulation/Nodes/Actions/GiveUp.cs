namespace Picket.Runtime.Core
{
    sealed class GiveUp : Leaf
    {
        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            world.GiveUpOn(npc, node[Param.Seconds]);
            return Status.Success;
        }
    }
}
