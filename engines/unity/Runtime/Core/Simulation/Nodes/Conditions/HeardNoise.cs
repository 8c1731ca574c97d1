namespace Picket.Runtime.Core
{
    sealed class HeardNoise : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) =>
            npc.Senses.Noise != null;
    }
}
