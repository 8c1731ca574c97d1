namespace Picket.Runtime.Core
{
    sealed class InZone : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory)
        {
            Actor who = node.Text("who") == "player" ? world.TargetOf(npc) : npc;
            return who != null && world.Level.Zones.FirstNamed(node.Text("zone"))?.Covers(who.Cell) == true;
        }
    }
}
