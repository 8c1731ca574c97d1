using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>What Retreat and Take position have alike: choosing a place, reserving it, going there, and choosing again.</summary>
    readonly struct Holding
    {
        /// <summary>Without it, one whose position is at the very edge of a filter would step and stop as fast as its target walks.</summary>
        const double LeastStaySeconds = 1;

        /// <summary>What Retreat goes by unless it is given another. It has no id.</summary>
        public static readonly PlaceChoiceData RetreatChoice = new PlaceChoiceData
        {
            among = "cover",
            tests = new[]
            {
                new PlaceTestData
                {
                    measure = "shelter",
                    role = "atLeast",
                    amount = 1,
                },
                new PlaceTestData
                {
                    measure = "passing",
                    role = "atMost",
                    amount = 0,
                },
                new PlaceTestData
                {
                    measure = "routeCost",
                    role = "score",
                    amount = -1,
                },
                new PlaceTestData
                {
                    measure = "approach",
                    role = "score",
                    amount = -3,
                },
            },
        };

        readonly World world;
        readonly NpcState npc;
        readonly FlatNode node;
        readonly PlaceChoiceData choice;
        readonly Point? threat;

        public Holding(World world, NpcState npc, FlatNode node, PlaceChoiceData choice, Point? threat) =>
            (this.world, this.npc, this.node, this.choice, this.threat) = (world, npc, node, choice, threat);

        bool IsPosition => node.Leaf is TakePosition;

        Choosing Choosing => world.Choosing.For(npc, world.RouterFor(npc, node), choice, threat);

        public static void Release(NpcState npc, FlatNode node)
        {
            if (npc.Refuge?.Owner == node.Index)
                npc.Refuge = null;
        }

        public Refuge? ChooseRefuge() =>
            Choosing.Best() is Candidate best
                ? new Refuge
                {
                    Owner = node.Index,
                    ChosenAt = world.Tick,
                    Cell = best.Cell,
                    ChoiceId = choice.id,
                    Cover = best.Cover,
                }
                : null;

        /// <summary>A place is kept for as long as it passes the filters, even if another would now score more. So nobody dithers.</summary>
        public bool IsSpoilt(in Refuge refuge)
        {
            if (refuge.Cover != null && refuge.Cover.Cell != refuge.Cell)
                return true;
            int age = world.Tick - refuge.ChosenAt;
            if (age < ToTicks(refuge.Reached && IsPosition ? LeastStaySeconds : world.Settings.chaseReplanSeconds))
                return false;
            if (npc.Trip?.Owner == refuge.Owner && !npc.Trip.IsComplete)
                return true;
            // The way there takes a search, so it is looked at again less often.
            bool isWayDue = !refuge.Reached && age % ToTicks(world.Settings.replanSeconds) == 0;
            var (choosing, place) = (Choosing, new Candidate(refuge.Cell, refuge.Cover));
            // Who else is there matters only for a place that is spoilt without them, and takes a look at every NPC.
            return choosing.Judge(place, !isWayDue, out _, false) is Dropped.Filtered or Dropped.Hurts
                && choosing.Judge(place, !isWayDue, out _) != Dropped.Taken;
        }

        /// <summary>It succeeds on arriving, and keeps the place reserved until the NPC leaves.</summary>
        public Status GoToRefuge(Refuge refuge)
        {
            npc.Refuge = refuge;
            if (!refuge.Reached)
            {
                if (!world.GoTo(npc, node, refuge.Cell).HasArrived || (refuge.Cover != null && npc.Cell != refuge.Cell))
                    return Status.Running;
                if (refuge.Cover != null)
                    world.Mark(GameEventType.Cover, npc);
                (refuge.Reached, refuge.ChosenAt) = (true, IsPosition ? world.Tick : refuge.ChosenAt);
                npc.Refuge = refuge;
            }
            if (!IsPosition && refuge.Cover != null)
                npc.Steering.Gaze = refuge.Cover.Facing;
            else if (threat != null)
                npc.GazeAt(threat.Value);
            return Status.Success;
        }
    }
}
