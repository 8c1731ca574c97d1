namespace Picket.Runtime.Core
{
    /// <summary>A claim to the right of way. The oldest goes first, and of two as old, that of the NPC with the smaller id.</summary>
    readonly struct Claim
    {
        /// <summary>The tick from which it counts.</summary>
        public readonly int Since;

        /// <summary>The claimant's place in the order of ids.</summary>
        public readonly int NpcIndex;

        /// <summary>How many NPCs have passed it on, each making way for the one before. It is 0 for the claimant's own.</summary>
        public readonly int HandedOn;

        public Claim(int since, int npcIndex, int handedOn) =>
            (Since, NpcIndex, HandedOn) = (since, npcIndex, handedOn);

        /// <summary>Negative when the first was made first, however far either has been passed on. Null comes last.</summary>
        public static int Compare(Claim? first, Claim? second) =>
            first is Claim a && second is Claim b
                ? a.Since != b.Since
                    ? a.Since - b.Since
                    : a.NpcIndex - b.NpcIndex
                : (first == null ? 1 : 0) - (second == null ? 1 : 0);

        /// <summary>As Compare, but of two who hold the same claim, the one nearer to the claimant is more urgent.</summary>
        public static int CompareUrgency(Claim? first, Claim? second)
        {
            int order = Compare(first, second);
            return order != 0 ? order : first?.HandedOn - second?.HandedOn ?? 0;
        }
    }
}
