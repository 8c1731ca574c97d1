namespace Picket.Runtime.Core
{
    /// <summary>A place that an NPC has reason to look at.</summary>
    readonly struct Clue
    {
        public readonly Point At;
        public readonly int Tick,
            TicksLeft;

        public Clue(Point at, int tick, int ticksLeft) => (At, Tick, TicksLeft) = (at, tick, ticksLeft);

        public Clue? Faded => TicksLeft > 0 ? new Clue(At, Tick, TicksLeft - 1) : (Clue?)null;
    }

    /// <summary>What an NPC knows of one player.</summary>
    class Contact
    {
        /// <summary>A tick before any that a grace could reach back to.</summary>
        public const int Never = -1_000_000_000;

        public bool SeesPlayer;
        public int SuspicionTicks;
        public Clue? LastKnown;

        /// <summary>The tick on which it last saw them itself.</summary>
        public int SeenAt = Never;

        /// <summary>The tick of the latest sighting that it has heard of, so that alerts do not echo.</summary>
        public int NewestSighting = -1;

        /// <summary>It knows that they are in the hiding place where they are.</summary>
        public bool SawHide;

        /// <summary>It has given up on them, and takes no notice while they stay about this place, until this tick.</summary>
        public (Point At, int Until)? Ignores;

        protected void SwapWith(Contact other)
        {
            (SeesPlayer, other.SeesPlayer) = (other.SeesPlayer, SeesPlayer);
            (SuspicionTicks, other.SuspicionTicks) = (other.SuspicionTicks, SuspicionTicks);
            (LastKnown, other.LastKnown) = (other.LastKnown, LastKnown);
            (SeenAt, other.SeenAt) = (other.SeenAt, SeenAt);
            (NewestSighting, other.NewestSighting) = (other.NewestSighting, NewestSighting);
            (SawHide, other.SawHide) = (other.SawHide, SawHide);
            (Ignores, other.Ignores) = (other.Ignores, Ignores);
        }
    }

    /// <summary>What an NPC perceives and remembers. Its own contact is that with its target.</summary>
    sealed class Senses : Contact
    {
        static readonly Contact None = new Contact();

        /// <summary>By number, the players who are not its target.</summary>
        public readonly OrderedMap<int, Contact> Others = new OrderedMap<int, Contact>();

        /// <summary>The number of the player that it attends to.</summary>
        public int Target = 1;
        public Clue? Noise;

        /// <summary>Where it was last hurt from.</summary>
        public Clue? Hurt;

        /// <summary>Where it half saw someone.</summary>
        public Clue? Glimpse;

        /// <summary>The clue on which one of its conditions last held, which Investigate takes up.</summary>
        public Clue? Lead;

        /// <summary>Only to be read.</summary>
        public Contact ContactWith(int player) => player == Target ? this : Others.Get(player, None);

        public Contact ContactToChange(int player) =>
            player == Target ? this
            : Others.TryGet(player, out var contact) ? contact
            : Others[player] = new Contact();

        public void AttendTo(int player)
        {
            if (player == Target)
                return;
            var contact = ContactToChange(player);
            SwapWith(contact);
            Others.Remove(player);
            Others[Target] = contact;
            Target = player;
        }

        public void ForgetClues() => LastKnown = Noise = Hurt = Glimpse = Lead = null;
    }
}
