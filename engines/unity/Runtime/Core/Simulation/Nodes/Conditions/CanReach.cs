namespace Picket.Runtime.Core
{
    sealed class CanReach : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) =>
            npc.Senses.LastKnown is Clue clue
            && !npc.IsCamera
            && world.Navigator.RouterOf(npc.Body).CanWalkTo(npc.StandingCell, clue.At.Cell);
    }
}
