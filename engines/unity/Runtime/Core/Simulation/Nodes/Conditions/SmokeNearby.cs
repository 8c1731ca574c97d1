using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>It holds until the cloud that came near has cleared. Otherwise walking away would call off the retreat.</summary>
    sealed class SmokeNearby : Condition
    {
        public SmokeNearby()
            : base(Nothing) { }

        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory)
        {
            if (Cloud.NearestSmoke(world.Clouds, npc.At) is not Cloud nearest)
                return false;
            ref int cloudSerial = ref memory[0];
            if (nearest.GapTo(npc.At) <= node[Param.Cells] + Epsilon)
                cloudSerial = nearest.Serial;
            foreach (var cloud in world.Clouds)
                if (cloud.Serial == cloudSerial)
                    return true;
            return false;
        }
    }
}
