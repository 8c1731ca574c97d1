namespace Picket.Runtime.Core
{
    /// <summary>Unlike the effect, it sets the variable at once, so that the next node reads the new value.</summary>
    sealed class SetVariable : Leaf
    {
        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart) =>
            SuccessIf(
                world.ChangeVariable(
                    new Cause(npc),
                    npc,
                    node.Text("variableId"),
                    node.Text("how"),
                    node.Operand("value")
                )
            );
    }
}
