namespace Picket.Runtime.Core
{
    sealed class Compare : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) =>
            world.Holds(new Cause(npc), node.Text("variableId"), node.Text("is"), node.Operand("value"));
    }
}
