using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>It holds for as long as the glimpse is remembered. Otherwise it would lapse as soon as the player ducked.</summary>
    sealed class Suspicious : Condition
    {
        public Suspicious()
            : base(0) { }

        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory)
        {
            var senses = npc.Senses;
            ref int isRoused = ref memory[0];
            bool isEnough = 100 * senses.SuspicionTicks >= node[Param.Percent] * npc.Authored.DetectionTicks - Epsilon;
            isRoused = senses.Glimpse != null && (isRoused == 1 || isEnough) ? 1 : 0;
            if (isRoused == 1)
                senses.Lead = senses.Glimpse;
            return isRoused == 1;
        }
    }
}
