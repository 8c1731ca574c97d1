namespace Picket.Runtime.Core
{
    sealed class SeesPlayer : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) =>
            npc.Senses.SeesPlayer
            || (
                npc.Senses.LastKnown != null
                && world.Tick - npc.Senses.SeenAt <= node.Ticks(Param.Grace)
                && node[Param.Grace] > 0
            );
    }
}
