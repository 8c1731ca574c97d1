namespace Picket.Runtime.Core
{
    sealed class Investigate : Leaf
    {
        public Investigate()
            : base(Nothing) { }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            ref int lookingSince = ref memory[0];
            var clue = node.HasPlace ? null : Newer(Newer(npc.Senses.LastKnown, npc.Senses.Noise), npc.Senses.Lead);
            if (GoalOf(world, npc, node, clue) is not Point place)
                return Status.Failure;
            if (isStart || clue?.Tick >= lookingSince)
                lookingSince = Nothing;
            var goal = world.Harmless(npc, place.Cell);
            bool isYetToLook = lookingSince == Nothing,
                hasStoppedShort = !isYetToLook && npc.Trip?.Owner != node.Index;
            var trip = npc.IsCamera || hasStoppedShort ? null : world.GoTo(npc, node, goal, true);
            if (isYetToLook && trip != null && !(trip.HasArrived && trip.Goal == goal))
            {
                if (!npc.Crowd.IsJammed)
                    return Status.Running;
                // It looks from where it is, and does not press on those in its way.
                npc.Trip = null;
            }
            if (isYetToLook)
                lookingSince = world.Tick;
            var status = LookAround.KeepLooking(npc, node.Ticks(Param.Seconds), world.Tick - lookingSince, isYetToLook);
            if (npc.IsCamera)
                npc.GazeAt(place);
            if (status == Status.Success && !node.HasPlace)
                npc.Senses.ForgetClues();
            return status;
        }

        static Clue? Newer(Clue? first, Clue? second) =>
            first == null || second?.Tick > first.Value.Tick ? second : first;
    }
}
