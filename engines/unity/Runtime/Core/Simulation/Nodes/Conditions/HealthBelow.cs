using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class HealthBelow : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) =>
            npc.Health < node[Param.Percent] - Epsilon;
    }
}
