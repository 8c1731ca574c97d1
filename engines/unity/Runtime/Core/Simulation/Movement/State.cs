using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>A path that is being walked.</summary>
    sealed class Trip
    {
        /// <summary>The index of the tree node that set it.</summary>
        public int Owner;

        /// <summary>The profile that the action asked for, which it gets once the body stands where that profile can.</summary>
        public Profile WantedProfile;
        public Cell From,
            Goal;
        public Path Path;

        /// <summary>The index of the point ahead; the number of points once it has arrived.</summary>
        public int Next;
        public int PlannedAt;

        /// <summary>What Next was when the owner last checked its goal; -1 if the map has changed since. It only saves work.</summary>
        public int CheckedAt = -1;

        public bool HasArrived => Next >= Path.Points.Length;

        public bool IsComplete => Path.Route.Status == RouteStatus.Complete;
    }

    readonly struct Transit
    {
        public readonly Link Link;
        public readonly Cell To;
        public readonly int EndsAt;

        public Transit(Link link, Cell to, int endsAt) => (Link, To, EndsAt) = (link, to, endsAt);
    }

    readonly struct PropUse
    {
        public readonly Prop Prop;

        /// <summary>The tree node that set it.</summary>
        public readonly int Owner;
        public readonly Cell Cell;

        /// <summary>Null until the use has begun.</summary>
        public readonly int? EndsAt;

        public PropUse(Prop prop, int owner, Cell cell, int? endsAt = null) =>
            (Prop, Owner, Cell, EndsAt) = (prop, owner, cell, endsAt);
    }

    /// <summary>How someone stands on the map.</summary>
    sealed class Body : Traveller
    {
        /// <summary>The closed door at which it waited on the last tick.</summary>
        public Door Door;

        /// <summary>It was placed in a blocked cell, and stays there.</summary>
        public bool WalledIn;
        public bool Stuck;

        public Body(Profile profile)
            : base(profile) { }
    }

    /// <summary>What the tree asks of the body on this tick, beside its trip.</summary>
    struct Steering
    {
        /// <summary>Its speed, as a share of its usual one.</summary>
        public double Pace;

        /// <summary>The direction to face.</summary>
        public double? Gaze;

        /// <summary>The middle of a sweep of the gaze. It lasts from tick to tick.</summary>
        public double SweepAbout;

        /// <summary>A point to close in on, past the end of the trip.</summary>
        public Point? CloseInOn;
    }

    /// <summary>A place in the queue at a gate.</summary>
    readonly struct Ticket
    {
        public readonly long Gate;
        public readonly bool IsForward;
        public readonly int Since;

        /// <summary>0 while it waits, and then how many have been let through in a row.</summary>
        public readonly int Turn;

        public Ticket(long gate, bool isForward, int since, int turn) =>
            (Gate, IsForward, Since, Turn) = (gate, isForward, since, turn);
    }

    /// <summary>How an NPC is getting on among the others.</summary>
    struct CrowdState
    {
        /// <summary>To be held up for this long without getting a cell further is to be stuck.</summary>
        public const int StuckTicks = 10 * TicksPerSecond;

        /// <summary>The unit direction in which it last tried to go; zero when standing.</summary>
        public Point Heading;

        /// <summary>Others kept it from its path on the last tick.</summary>
        public bool Jostled;

        /// <summary>Ticks of poor headway since it was last a cell away from its anchor.</summary>
        public int HeldTicks;
        public Point Anchor;

        /// <summary>Its own right of way.</summary>
        public Claim? Claim;
        public int ClaimEndsAt;

        /// <summary>Its claim, or that of one for whom it is making way.</summary>
        public Claim? Urgency;
        public Ticket? Ticket;

        public readonly bool IsJammed => HeldTicks >= StuckTicks;

        public readonly bool IsQueuing => Ticket?.Turn == 0;
    }
}
