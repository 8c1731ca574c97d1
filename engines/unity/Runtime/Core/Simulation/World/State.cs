using System;
using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>Anyone who moves about the level: an NPC or a player.</summary>
    abstract class Actor
    {
        public readonly Body Body;

        /// <summary>The zones with effects that it is in.</summary>
        public readonly List<Zone> Zones;
        public Point At;
        public double Facing,
            Health;
        public Trip Trip;

        /// <summary>Set while passing through a link, unseen and unseeing.</summary>
        public Transit? Transit;

        /// <summary>The prop that it has reserved, or is using.</summary>
        public PropUse? Use;

        /// <summary>Where it stood on the tick before, for drawing. Like the next two, it is no part of the state.</summary>
        public GridPose? Previous;
        public Agent View;
        public int Jumps;

        protected Actor(Level level, Profile profile) =>
            (Body, Zones) = (new Body(profile), new List<Zone>(level.ReactingZones.Count));

        public Cell Cell => At.Cell;

        /// <summary>The cell from which a new path starts.</summary>
        public Cell StandingCell => Transit?.To ?? Cell;

        public abstract bool HasBody { get; }
    }

    sealed class NpcState : Actor
    {
        public readonly Authored Authored;
        public readonly OrderedMap<string, Value> Variables;
        public readonly Senses Senses = new Senses();
        public readonly Brain Brain;
        public readonly Mover Mover;

        /// <summary>How a game spawned it. Null for an NPC of the level.</summary>
        public Arrival Arrival;

        /// <summary>The step that it took on the last tick.</summary>
        public Point Velocity;

        /// <summary>Where its own stream of random numbers has got to.</summary>
        public int Random;

        /// <summary>It is out of the level until it is woken.</summary>
        public bool InReserve;

        /// <summary>It is down, and someone has told their team.</summary>
        public bool IsReported;
        public PatrolProgress Patrol;
        public Refuge? Refuge;
        public Lookup? Lookup;
        public Steering Steering;
        public CrowdState Crowd;

        public NpcState(World world, Authored authored)
            : base(world.Level, authored.Profile)
        {
            (Authored, Facing, InReserve) = (authored, authored.Facing, authored.Data.inReserve);
            At = world.Level.ClampCell(authored.Cell).Centre;
            Health = world.Scenario.NpcHealth.TryGetValue(authored.Id, out double health)
                ? health
                : authored.Data.health;
            Random = Luck.SeedFor((int)world.Scenario.Seed, authored.Id);
            Variables = new OrderedMap<string, Value>(world.Level.Variables.All.Count);
            (Brain, Mover) = (new Brain(world, this), new Mover(this));
            int start = authored.Data.startWaypoint;
            Patrol = new PatrolProgress
            {
                Waypoint = start < authored.Route?.Waypoints.Length ? start : 0,
                WaitsFor = "",
                MetAt = -1,
            };
            Steering = new Steering { Pace = 1, SweepAbout = Facing };
            Crowd.Anchor = At;
            Body.WalledIn = !IsCamera && !world.Navigator.RouterOf(Body).Grid.IsOpen(authored.Cell);
        }

        /// <summary>It is in the level, and not down.</summary>
        public bool IsActive => Health > 0 && !InReserve;

        public bool IsCamera => Authored.Data.speed == 0;

        public bool IsInCover => Refuge is Refuge refuge && refuge.Cover != null && refuge.Reached;

        public override bool HasBody => Transit == null && !IsCamera && IsActive && !Body.WalledIn;
    }

    sealed class PlayerState : Actor
    {
        /// <summary>From 1.</summary>
        public readonly int Number;
        public PlayerStep[] Script;
        public Prop HiddenIn;

        /// <summary>A body has pushed them off their path, so a wall may now be in their way.</summary>
        public bool IsOffPath;

        /// <summary>While a game moves them itself, where they stood on the last tick.</summary>
        public Point? PlacedAt;
        public Gait Gait;
        public Point Steer;

        /// <summary>The current step of the scenario's path; past the last once a game has taken over.</summary>
        public int Step;

        /// <summary>When the wait at that step ends; -1 before arriving.</summary>
        public int LeavesAt = -1;
        public int NextFootstepAt;

        public PlayerState(Level level, int number, Point at, PlayerStep[] script = null)
            : base(level, level.DefaultProfile)
        {
            (Number, At, Health, Script) = (number, at, 100, script ?? Array.Empty<PlayerStep>());
            Gait = Script.Length > 0 ? Script[0].Gait : Gait.Walk;
        }

        public override bool HasBody => Transit == null && Health > 0 && HiddenIn == null;
    }

    /// <summary>Something that has happened on this tick. A player of 0 is none.</summary>
    readonly struct Mark
    {
        public readonly GameEventType Type;
        public readonly string NpcId;
        public readonly Named? Subject;
        public readonly int Player;

        public Mark(GameEventType type, string npcId, Named? subject, int player) =>
            (Type, NpcId, Subject, Player) = (type, npcId, subject, player);
    }

    /// <summary>All that a run remembers. Its maps are by id, and hold only what has changed.</summary>
    abstract class WorldState
    {
        /// <summary>In order of id.</summary>
        public List<NpcState> Npcs = new List<NpcState>();

        /// <summary>In order of number.</summary>
        public List<PlayerState> Players = new List<PlayerState>();

        /// <summary>Those whom a game has taken out of the level. They keep their keys for when they come back.</summary>
        public readonly List<PlayerState> Absent = new List<PlayerState>();
        public readonly List<Hunt> Hunts = new List<Hunt>();
        public readonly OrderedMap<string, bool> DoorsOpen,
            LinksEnabled,
            LampsEnabled,
            PropsEnabled;
        public readonly OrderedMap<string, string> DoorLocks;

        /// <summary>The tick on which a door that is being opened opens, or one that closes itself does so.</summary>
        public readonly OrderedMap<string, int> DoorsDue;
        public readonly OrderedMap<string, int> PropUses;
        public readonly OrderedMap<string, Value> Variables;
        public readonly List<string> ZonesSpent = new List<string>();
        public readonly List<Cell> Destroyed = new List<Cell>();
        public readonly List<Cloud> Clouds = new List<Cloud>();
        public readonly List<(Point At, double Loudness, int Tick)> Noises = new List<(Point, double, int)>(64);
        public int Tick,
            CloudsMade;

        /// <summary>Of every tick before this one.</summary>
        public (int A, int B) Hash;

        protected WorldState(Level level)
        {
            (DoorsOpen, LinksEnabled) = (MapFor<Door, bool>(level.Doors), MapFor<Link, bool>(level.Links));
            (LampsEnabled, PropsEnabled) = (MapFor<Lamp, bool>(level.Lamps), MapFor<Prop, bool>(level.Props));
            (DoorLocks, DoorsDue) = (MapFor<Door, string>(level.Doors), MapFor<Door, int>(level.Doors));
            (PropUses, Variables) = (MapFor<Prop, int>(level.Props), MapFor<Variable, Value>(level.Variables));
        }

        public bool IsDoorOpen(Door door) => DoorsOpen.Get(door.Id, door.Data.open);

        public bool IsLinkEnabled(Link link) => LinksEnabled.Get(link.Id, link.Data.enabled);

        public string OpensFor(Door door) => DoorLocks.Get(door.Id, door.Data.opensFor);

        public bool IsLampOn(Lamp lamp) => LampsEnabled.Get(lamp.Id, lamp.Data.enabled);

        public bool IsPropEnabled(Prop prop) => PropsEnabled.Get(prop.Id, prop.Data.enabled);

        public PlayerState PlayerNumbered(int number)
        {
            foreach (var player in Players)
                if (player.Number == number)
                    return player;
            return null;
        }

        public NpcState NpcWithId(string id)
        {
            foreach (var npc in Npcs)
                if (npc.Authored.Id == id)
                    return npc;
            return null;
        }

        static OrderedMap<string, TValue> MapFor<TItem, TValue>(Table<TItem> table)
            where TItem : Item => new OrderedMap<string, TValue>(table.All.Count);
    }
}
