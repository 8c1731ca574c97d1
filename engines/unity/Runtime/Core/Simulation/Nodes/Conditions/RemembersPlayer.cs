namespace Picket.Runtime.Core
{
    sealed class RemembersPlayer : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) =>
            npc.Senses.LastKnown != null;
    }
}
