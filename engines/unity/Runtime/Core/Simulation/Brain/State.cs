namespace Picket.Runtime.Core
{
    // These outlast the node that sets them, and other nodes read them, so they are the NPC's own.

    struct PatrolProgress
    {
        /// <summary>The waypoint that is pending.</summary>
        public int Waypoint;
        public bool IsReturning;

        /// <summary>The meeting at which it waits for the others, or empty.</summary>
        public string WaitsFor;

        /// <summary>The tick on which it last stopped waiting at one.</summary>
        public int MetAt;
    }

    /// <summary>The place that Retreat or Take position has chosen.</summary>
    struct Refuge
    {
        public int Owner;
        public Cell Cell;

        /// <summary>The place choice that it went by; null for Retreat's own, and for flight.</summary>
        public string ChoiceId;

        /// <summary>The reserved cover point; null for any other place.</summary>
        public CoverPoint Cover;
        public bool Reached;

        /// <summary>For a position, this is put forward to when it is reached.</summary>
        public int ChosenAt;
    }

    /// <summary>Where a searcher is going to look, and the hiding place to look into there.</summary>
    readonly struct Lookup
    {
        public readonly Cell Cell;
        public readonly Prop Prop;

        public Lookup(Cell cell, Prop prop) => (Cell, Prop) = (cell, prop);
    }
}
