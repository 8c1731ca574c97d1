namespace Picket.Runtime.Core
{
    sealed class MoveTo : Leaf
    {
        /// <summary>A zone is reached anywhere inside it, and any other place that is blocked is reached beside it.</summary>
        public static Status HeadFor(World world, NpcState npc, FlatNode node, OperandData place)
        {
            if (world.PlaceOf(new Cause(npc), place) is not Cell wanted || npc.IsCamera)
                return Status.Failure;
            var goal = world.Harmless(npc, wanted);
            if (npc.Transit == null && npc.Cell == goal)
                return Status.Success;
            var trip = world.GoTo(npc, node, goal);
            if (!trip.HasArrived)
                return Status.Running;
            bool isThere =
                trip.IsComplete
                || (
                    world.ZoneNamedBy(place)?.Covers(npc.Cell)
                    ?? (trip.Path.Route.Status == RouteStatus.Snapped && npc.Cell.Adjoins(goal))
                );
            world.SetStuck(npc, !isThere);
            return SuccessIf(isThere);
        }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart) =>
            HeadFor(world, npc, node, node.Operand("zone"));
    }
}
