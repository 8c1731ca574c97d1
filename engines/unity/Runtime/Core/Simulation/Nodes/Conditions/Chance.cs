namespace Picket.Runtime.Core
{
    sealed class Chance : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) =>
            npc.Draw() * 100 < node[Param.Percent];
    }
}
