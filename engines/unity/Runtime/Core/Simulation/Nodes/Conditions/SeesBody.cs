namespace Picket.Runtime.Core
{
    sealed class SeesBody : Condition
    {
        /// <summary>The first, in order of id, that nobody has reported. A body lies as low as one who crouches.</summary>
        public static NpcState BodyInView(World world, NpcState npc)
        {
            foreach (var body in world.Bodies)
                if (!body.IsReported && npc.Transit == null && world.CanSee(npc, body.At, true))
                    return body;
            return null;
        }

        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory)
        {
            var body = BodyInView(world, npc);
            if (body != null)
                npc.Senses.Lead = npc.ClueFor(body.At, world.Tick);
            return body != null;
        }
    }
}
