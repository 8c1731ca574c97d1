namespace Picket.Runtime.Core
{
    sealed class InCover : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) => npc.IsInCover;
    }
}
