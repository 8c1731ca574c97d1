using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class Alert : Leaf
    {
        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            var known = npc.Senses.LastKnown;
            if (node.Text("about") == "body")
            {
                if (SeesBody.BodyInView(world, npc) is not NpcState body)
                    return Status.Failure;
                // A body tells where the player has been as surely as a sighting does.
                (known, body.IsReported) = (npc.ClueFor(body.At, world.Tick), true);
                world.Mark(GameEventType.Reported, npc, body.Authored);
            }
            if (known is not Clue word)
                return Status.Failure;
            foreach (var other in world.Npcs)
                if (
                    npc.At.DistanceTo(other.At) <= node[Param.Cells] + Epsilon
                    && other.Authored.Team == npc.Authored.Team
                )
                    other.Tell(npc.Senses.Target, word.At, word.Tick);
            return Status.Success;
        }
    }
}
