using System;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class Heal : Leaf
    {
        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            double percent = node[Param.Percent];
            if (!isStart && npc.Health < percent)
                npc.Health = Math.Min(percent, npc.Health + node[Param.PerSecond] / TicksPerSecond);
            return DoneIf(npc.Health >= percent - Epsilon);
        }
    }
}
