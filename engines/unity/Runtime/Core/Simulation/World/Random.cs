namespace Picket.Runtime.Core
{
    static class Luck
    {
        /// <summary>Each NPC draws from a stream of its own, so that adding one does not change the luck of the others.</summary>
        public static int SeedFor(int seed, string id)
        {
            // The editor takes only the first half of a surrogate pair.
            for (int index = 0; index < id.Length; index += char.IsSurrogatePair(id, index) ? 2 : 1)
                seed = (seed ^ id[index]) * 0x01000193;
            return seed;
        }

        /// <summary>From 0 up to 1: a counter, scrambled.</summary>
        public static double Draw(this NpcState npc)
        {
            uint bits = (uint)(npc.Random += unchecked((int)0x9e3779b9));
            bits = (bits ^ (bits >> 16)) * 0x85ebca6b;
            bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
            return (bits ^ (bits >> 16)) / 4294967296.0;
        }
    }
}
