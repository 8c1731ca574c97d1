using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>It reserves a prop, goes there and uses it. If that one is switched off or cut off, it goes for another.</summary>
    sealed class UseProp : Leaf
    {
        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            if (npc.Use == null || !CanGoOn(world, npc, node, npc.Use.Value))
                npc.Use = Choose(world, npc, node);
            if (npc.Use is not PropUse use)
                return Status.Failure;
            var prop = use.Prop;
            if (use.EndsAt == null)
            {
                bool isThere = npc.IsCamera || world.GoTo(npc, node, use.Cell).HasArrived;
                if (!isThere || !world.IsWithinReach(npc, prop))
                    return Status.Running;
                npc.Use = use = new PropUse(prop, use.Owner, use.Cell, world.Tick + ToTicks(prop.Data.seconds));
            }
            if (use.Cell == prop.Cell)
                npc.Steering.Gaze = prop.Facing;
            else
                npc.GazeAt(prop.Cell.Centre);
            if (world.Tick < use.EndsAt)
                return Status.Running;
            world.FinishUse(npc, prop);
            return Status.Success;
        }

        public override void Halt(World world, NpcState npc, FlatNode node)
        {
            if (npc.Use?.Owner == node.Index)
                npc.Use = null;
        }

        /// <summary>Of the props that it may use, the cheapest to reach. A tie goes to the smallest id.</summary>
        static PropUse? Choose(World world, NpcState npc, FlatNode node)
        {
            var (router, from, best, least) = (
                world.RouterFor(npc, node),
                npc.StandingCell,
                (PropUse?)null,
                long.MaxValue
            );
            foreach (var prop in world.Level.Props.Named(node.Text("prop")))
            {
                if (world.Refuses(npc, prop))
                    continue;
                if (npc.IsCamera && world.IsWithinReach(npc, prop))
                    return new PropUse(prop, node.Index, from);
                foreach (var cell in new StandingPlaces(router.Grid, prop.Cell))
                {
                    long cost =
                        !npc.IsCamera && router.CanWalkTo(from, cell) ? router.RouteTo(from, cell).Cost : long.MaxValue;
                    if (cost < least)
                        (best, least) = (new PropUse(prop, node.Index, cell), cost);
                }
            }
            return best;
        }

        static bool CanGoOn(World world, NpcState npc, FlatNode node, in PropUse use)
        {
            if (use.Owner != node.Index || world.Refuses(npc, use.Prop))
                return false;
            if (use.EndsAt != null || npc.IsCamera)
                return world.IsWithinReach(npc, use.Prop);
            var router = world.RouterFor(npc, node);
            foreach (var place in new StandingPlaces(router.Grid, use.Prop.Cell))
                if (place == use.Cell)
                    return router.CanWalkTo(npc.StandingCell, place);
            return false;
        }
    }
}
