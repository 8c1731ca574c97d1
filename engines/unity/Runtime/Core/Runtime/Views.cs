using System;
using System.Collections.Generic;
using System.Linq;
using Picket.Runtime.Core;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime
{
    // What a game reads. Each follows the run, so it can be kept from tick to tick.

    /// <summary>An NPC or a player.</summary>
    public abstract class Agent
    {
        private protected readonly Run run;
        readonly Actor actor;

        private protected Agent(Run run, Actor actor) => (this.run, this.actor) = (run, actor);

        public Point Position => actor.At;

        /// <summary>Degrees, 0 toward +x and 90 toward +y.</summary>
        public double Facing => actor.Facing;

        /// <summary>Where to draw it: between its last two ticks, as far as Update has got.</summary>
        public GridPose Pose => run.PoseOf(actor);
        public double Health => actor.Health;

        /// <summary>The link that it is passing through, if any.</summary>
        public string LinkId => actor.Transit?.Link.Id;
    }

    public sealed class Npc : Agent
    {
        readonly NpcState npc;

        internal Npc(Run run, NpcState npc)
            : base(run, npc) => this.npc = npc;

        public string Id => npc.Authored.Id;
        public string Name => npc.Authored.Name;
        public Named? Type => run.Simulation.Level.NpcTypes[npc.Authored.Data.typeId]?.Named;

        /// <summary>The running action, such as "patrol" or "chase"; else "idle", "down" or "reserve". An own action gives its name.</summary>
        public string State => npc.Brain.StateName;

        /// <summary>How often it has been put somewhere without walking there: by Teleport, or by a link.</summary>
        public int Jumps => npc.Jumps;
        public bool InReserve => npc.InReserve;
        public bool SeesPlayer => npc.Senses.SeesPlayer;

        /// <summary>The number of the player that it attends to.</summary>
        public int Target => npc.Senses.Target;

        /// <summary>From 0 to 1, where it counts as seeing.</summary>
        public double Suspicion => (double)npc.Senses.SuspicionTicks / npc.Authored.DetectionTicks;
        public Point? LastKnown => npc.Senses.LastKnown?.At;

        /// <summary>In cells a second.</summary>
        public Point Velocity => npc.Health > 0 && npc.Transit == null ? npc.Velocity * TicksPerSecond : default;

        /// <summary>The points that it has still to walk to.</summary>
        public IEnumerable<Point> Route =>
            npc.Trip?.Path.Points.Skip(npc.Trip.Next).Select(cell => cell.Centre) ?? Enumerable.Empty<Point>();
        public IReadOnlyDictionary<string, Value> Properties => npc.Authored.Properties;

        public override string ToString() => Name;
    }

    public sealed class Player : Agent
    {
        readonly PlayerState player;

        internal Player(Run run, PlayerState player)
            : base(run, player) => this.player = player;

        /// <summary>From 1.</summary>
        public int Number => player.Number;
        public Gait Gait => player.Gait;

        /// <summary>The id of the prop in which they hide.</summary>
        public string HiddenIn => player.HiddenIn?.Id;
    }

    public sealed class Door
    {
        readonly World world;
        readonly Core.Door door;

        internal Door(World world, Core.Door door) => (this.world, this.door) = (world, door);

        public string Id => door.Id;
        public string Name => door.Name;

        /// <summary>The centre of the top left one of the cells that it covers.</summary>
        public Point Cell => door.Cell.Centre;
        public int Width => door.Width;
        public int Height => door.Height;
        public bool IsOpen => world.IsDoorOpen(door);
        public OpensFor OpensFor =>
            world.OpensFor(door) switch
            {
                "anyone" => OpensFor.Anyone,
                "key" => OpensFor.Key,
                _ => OpensFor.Nobody,
            };
        public IReadOnlyDictionary<string, Value> Properties => door.Properties;
    }

    public sealed class Prop
    {
        readonly World world;
        readonly Core.Prop prop;

        internal Prop(World world, Core.Prop prop) => (this.world, this.prop) = (world, prop);

        public string Id => prop.Id;
        public string Name => prop.Name;
        public Named? Type => world.Level.PropTypes[prop.Data.typeId]?.Named;
        public Point Cell => prop.Cell.Centre;
        public double Facing => prop.Facing;
        public bool IsEnabled => world.IsPropEnabled(prop);
        public int TimesUsed => world.PropUses.Get(prop.Id, 0);
        public IReadOnlyDictionary<string, Value> Properties => prop.Properties;
    }

    public sealed class Lamp
    {
        readonly World world;
        readonly Core.Lamp lamp;

        internal Lamp(World world, Core.Lamp lamp) => (this.world, this.lamp) = (world, lamp);

        public string Id => lamp.Id;
        public string Name => lamp.Name;
        public Point Cell => lamp.Cell.Centre;

        /// <summary>How many cells it shines.</summary>
        public double Radius => lamp.Data.radius;

        /// <summary>From 1 to 255: the light that it adds at its own cell.</summary>
        public int Brightness => lamp.Data.brightness;
        public bool IsEnabled => world.IsLampOn(lamp);
        public IReadOnlyDictionary<string, Value> Properties => lamp.Properties;
    }

    /// <summary>One of the run's lists, as a game reads it.</summary>
    sealed class Views<TActor, TView> : IReadOnlyList<TView>
        where TActor : Actor
        where TView : Agent
    {
        readonly List<TActor> actors;
        readonly Run run;

        public Views(Run run, List<TActor> actors) => (this.run, this.actors) = (run, actors);

        public int Count => actors.Count;

        public TView this[int index] => (TView)run.ViewOf(actors[index]);

        /// <summary>Of a copy, so that a loop may spawn and remove.</summary>
        public IEnumerator<TView> GetEnumerator() =>
            actors.ConvertAll(actor => (TView)run.ViewOf(actor)).GetEnumerator();

        System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
