using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class DistanceToPlayer : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) =>
            (world.TargetOf(npc)?.At.DistanceTo(npc.At) <= node[Param.Cells] + Epsilon)
            == (node.Text("is") == "within");
    }
}
