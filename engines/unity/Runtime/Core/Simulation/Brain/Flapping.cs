using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Flapping
    {
        /// <summary>To swap back to the state before this many times within this many ticks is to flap.</summary>
        public const int Swaps = 6,
            Ticks = 2 * TicksPerSecond;

        /// <summary>Gives the NPC its state, and marks flapping. The count then begins again.</summary>
        public static void ChangeState(this World world, NpcState npc, StateKind state)
        {
            var brain = npc.Brain;
            if (state == brain.State)
                return;
            if (state == brain.FormerState)
            {
                while (brain.Swaps.Count > 0 && world.Tick - brain.Swaps[0] >= Ticks)
                    brain.Swaps.RemoveAt(0);
                brain.Swaps.Add(world.Tick);
            }
            (brain.FormerState, brain.State) = (brain.State, state);
            if (brain.Swaps.Count < Swaps)
                return;
            brain.Swaps.Clear();
            world.Mark(GameEventType.Flaps, npc);
        }
    }
}
