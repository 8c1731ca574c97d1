using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class TakePosition : Leaf
    {
        public TakePosition()
            : base(0) { }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            // Having found no place, it fails without looking again until then.
            ref int looksAgainAt = ref memory[0];
            var choice = world.Level.PlaceChoices[node.Text("choice")]?.Data;
            if (choice == null || npc.IsCamera || world.Tick < looksAgainAt)
                return Status.Failure;
            var holding = new Holding(world, npc, node, choice, GoalOf(world, npc, node, npc.Senses.LastKnown));
            // A position has shown that the player is not there, so the tree moves on until there is newer word.
            bool isRuledOut = !node.HasPlace && npc.Senses.LastKnown?.Tick <= npc.Brain.NoShotFor;
            if (!isRuledOut)
            {
                var refuge =
                    npc.Refuge is Refuge kept && kept.Owner == node.Index && !holding.IsSpoilt(kept)
                        ? kept
                        : holding.ChooseRefuge();
                if (refuge != null)
                    return holding.GoToRefuge(refuge.Value);
                looksAgainAt = world.Tick + ToTicks(world.Settings.replanSeconds);
            }
            Holding.Release(npc, node);
            return Status.Failure;
        }

        public override void Halt(World world, NpcState npc, FlatNode node) => Holding.Release(npc, node);
    }
}
