namespace Picket.Runtime.Core
{
    sealed class WasHurt : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory)
        {
            if (npc.Senses.Hurt != null)
                npc.Senses.Lead = npc.Senses.Hurt;
            return npc.Senses.Hurt != null;
        }
    }
}
