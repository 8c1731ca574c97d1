using System;

namespace Picket.Runtime.Core
{
    sealed class SearchAction : Leaf
    {
        /// <summary>It takes stock of what it sees, and of where to go next, this often.</summary>
        const int ReviewTicks = 5;

        /// <summary>It keeps to a goal for this long even if the goal is cleared, so that it does not turn at every step.</summary>
        const int ResolveTicks = 20;
        const int CameraTicks = 60,
            SweepTicks = 60,
            SweepDegrees = 240;

        public SearchAction()
            : base(0, 0, 0) { }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            ref int beganAt = ref memory[0],
                chosenAt = ref memory[1],
                since = ref memory[2];
            var (tick, lastKnown) = (world.Tick, npc.Senses.LastKnown);
            var place = GoalOf(world, npc, node, lastKnown)?.Cell;
            if (isStart || place == null)
                npc.Lookup = null;
            if (place is not Cell origin)
                return Status.Failure;
            if (isStart)
                (beganAt, since, npc.Steering.SweepAbout) = (tick, -1, npc.Facing);
            int ticks = Math.Min(npc.IsCamera ? CameraTicks : int.MaxValue, node.Ticks(Param.Seconds));
            bool goesOn = tick - beganAt < ticks;
            if (npc.IsCamera)
            {
                npc.GazeAt(origin.Centre);
            }
            else if (goesOn && (tick - beganAt) % ReviewTicks == 0)
            {
                var hunt = Hunt.Join(
                    world,
                    npc,
                    origin,
                    !node.HasPlace ? lastKnown.Value.Tick
                        : since < 0 ? tick
                        : since,
                    tick - ticks
                );
                if (hunt.Since != since)
                    (beganAt, since) = (tick, hunt.Since);
                if (beganAt == tick)
                    npc.Lookup = null;
                goesOn = Review(world, npc, node, ref chosenAt, hunt);
            }
            if (goesOn && npc.Lookup is Lookup lookup)
                world.GoTo(npc, node, lookup.Cell);
            else if (goesOn && !npc.IsCamera)
                npc.SweepGaze(SweepDegrees, tick, SweepTicks);
            if (goesOn)
                return Status.Running;
            npc.Lookup = null;
            if (!node.HasPlace)
                npc.Senses.ForgetClues();
            world.Mark(GameEventType.GaveUp, npc);
            return Status.Success;
        }

        public override void Halt(World world, NpcState npc, FlatNode node) => npc.Lookup = null;

        /// <summary>Whoever is hiding there is found.</summary>
        static void LookInto(World world, NpcState npc, Hunt hunt, Prop prop)
        {
            foreach (var player in world.Players)
            {
                if (player.HiddenIn != prop)
                    continue;
                npc.Senses.ContactToChange(player.Number).SawHide = true;
                npc.Tell(player.Number, player.At, world.Tick);
            }
            world.Mark(GameEventType.LookedInto, npc, prop);
            if (!hunt.Checked.Contains(prop))
                hunt.Checked.Add(prop);
        }

        /// <summary>False when nothing is left to look at.</summary>
        static bool Review(World world, NpcState npc, FlatNode node, ref int chosenAt, Hunt hunt)
        {
            var former = npc.Lookup;
            hunt.ClearView(world, npc);
            if (former is Lookup lookup)
            {
                bool isThere = npc.Trip?.Owner == node.Index && npc.Trip.HasArrived;
                if (isThere && lookup.Prop != null)
                    LookInto(world, npc, hunt, lookup.Prop);
                bool isCleared = lookup.Prop == null && hunt.Cleared.Has(world.Level.IndexOf(lookup.Cell));
                if (!isThere && !(isCleared && world.Tick - chosenAt >= ResolveTicks))
                    return true;
            }
            (npc.Lookup, chosenAt) = (hunt.NextLookup(world, npc, world.RouterFor(npc, node)), world.Tick);
            if (former != null && npc.Lookup == null)
                npc.Steering.SweepAbout = npc.Facing;
            return npc.Lookup != null || hunt.IsGrowing(world);
        }
    }
}
