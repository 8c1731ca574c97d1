using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class Retreat : Leaf
    {
        /// <summary>One with no cover moves on again when the threat comes this near to where it fled.</summary>
        const double TooNear = 3;

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            if (node.HasPlace)
                return MoveTo.HeadFor(world, npc, node, node.Place);
            bool isFromSmoke = node.Text("from") == "smoke";
            var threat = isFromSmoke ? Cloud.NearestSmoke(world.Clouds, npc.At)?.At : world.TargetOf(npc)?.At;
            if ((isFromSmoke && threat == null) || npc.IsCamera)
                return Status.Failure;
            var holding = new Holding(
                world,
                npc,
                node,
                world.Level.PlaceChoices[node.Text("choice")]?.Data ?? Holding.RetreatChoice,
                threat
            );
            if (npc.Refuge is Refuge kept && kept.Owner == node.Index)
            {
                bool isDue = IsFlight(kept)
                    ? world.Tick - kept.ChosenAt >= ToTicks(world.Settings.replanSeconds)
                    : holding.IsSpoilt(kept);
                if (!isDue)
                    return holding.GoToRefuge(kept);
            }
            return holding.GoToRefuge(holding.ChooseRefuge() ?? Flee(world, npc, node, threat));
        }

        public override void Halt(World world, NpcState npc, FlatNode node) => Holding.Release(npc, node);

        static bool IsFlight(in Refuge refuge) => refuge.Cover == null && refuge.ChoiceId == null;

        static Refuge Flee(World world, NpcState npc, FlatNode node, Point? threat)
        {
            if (
                npc.Refuge is not Refuge refuge
                || !IsFlight(refuge)
                || world.DamageAt(refuge.Cell) > 0
                || threat?.DistanceTo(refuge.Cell.Centre) <= TooNear
            )
            {
                var start = world.Harmless(npc, npc.StandingCell);
                refuge = new Refuge
                {
                    Cell =
                        threat == null
                            ? start
                            : world.Cover.FleeCell(world, world.RouterFor(npc, node).Grid, start, threat.Value),
                };
            }
            (refuge.Owner, refuge.ChosenAt) = (node.Index, world.Tick);
            return refuge;
        }
    }
}
