using System;
using System.Collections.Generic;
using System.Linq;
using Picket.Runtime.Core;

namespace Picket.Runtime
{
    /// <summary>The half of a game that only reads.</summary>
    public abstract class LevelInPlay
    {
        private protected Run run;
        readonly Dictionary<string, Value> properties = new Dictionary<string, Value>();

        private protected LevelInPlay() { }

        /// <summary>The export, for what the game draws by itself. It must not be changed.</summary>
        public LevelData Data => World.Level.Data;
        public int Width => Data.width;
        public int Height => Data.height;
        public double CellSize => Data.cellSize;
        public IReadOnlyDictionary<string, Value> Properties => properties;

        /// <summary>There are 20 ticks a second.</summary>
        public int Tick => World.Tick;

        /// <summary>Of every tick so far. It is the hash that the editor shows.</summary>
        public string Hash => TraceHash.Of(World);

        /// <summary>In order of id. A for loop allocates nothing, and foreach goes over a copy.</summary>
        public IReadOnlyList<Npc> Npcs { get; private set; }
        public IReadOnlyList<Player> Players { get; private set; }
        public IReadOnlyList<Door> Doors { get; private set; }
        public IReadOnlyList<Prop> Props { get; private set; }
        public IReadOnlyList<Lamp> Lamps { get; private set; }

        /// <summary>Grows whenever a door, a wall, a link, a lamp or a hazard has changed.</summary>
        public int MapRevision => World.MapRevision;

        private protected World World => run.Simulation;

        /// <summary>Of all that the run remembers now. Two runs have parted on the first tick on which it differs.</summary>
        public string Digest() => WorldLayout.DigestOf(World);

        public Npc Npc(string npc) => (Npc)run.ViewOf(NpcNamed(npc));

        /// <summary>The level's variable, or that of the NPC.</summary>
        public Value Variable(string name, string npc = null) =>
            World.VariableValue(npc == null ? null : NpcNamed(npc), VariableNamed(name))
            ?? throw new ArgumentException($"Each NPC has its own \"{name}\". Name the NPC.");

        public FoundRoute FindRoute(Point from, Point to, string profile = null)
        {
            var level = World.Level;
            var path = World
                .Navigator.RouterOf(
                    profile == null ? level.DefaultProfile : Errors.Named(level.Profiles.All, profile, "profile")
                )
                .PathTo(Errors.CellIn(from), Errors.CellIn(to));
            return new FoundRoute
            {
                Status = path.Route.Status,
                Cost = path.Route.Cost,
                Cells = Array.ConvertAll(path.Route.Cells, cell => cell.Centre),
                Points = path.Points.Select((cell, index) => (cell.Centre, path.ArrivesBy[index]?.Id)).ToArray(),
            };
        }

        public bool HasLineOfSight(Point a, Point b) => World.Sight.HasLineOfSight(OnMap(a), OnMap(b));

        /// <summary>Whether a wall or a closed door stops a player in the cell that holds the position.</summary>
        public bool IsBlocked(Point cell) => !World.Navigator.Walls().IsOpen(Errors.CellIn(cell));

        /// <summary>The export's world position, with y upward on the map. In Unity's XZ plane that y is Z.</summary>
        public Point ToWorld(Point point) =>
            new Point(Data.origin.x + point.X * CellSize, Data.origin.z + (Height - point.Y) * CellSize);

        public Point FromWorld(Point world) => Data.FromWorld(world);

        private protected void Follow(Run started)
        {
            run = started;
            Item.AddProperties(properties, Data.properties);
            (Npcs, Players) = (
                new Views<NpcState, Npc>(run, World.Npcs),
                new Views<PlayerState, Player>(run, World.Players)
            );
            (Doors, Props) = (
                World.Level.Doors.All.ConvertAll(door => new Door(World, door)),
                World.Level.Props.All.ConvertAll(prop => new Prop(World, prop))
            );
            Lamps = World.Level.Lamps.All.ConvertAll(lamp => new Lamp(World, lamp));
        }

        private protected Point OnMap(Point point) => World.Level.ClampPoint(Errors.PointIn(point));

        // A game may ask on every frame, so these two allocate nothing for an exact name or an id.

        Variable VariableNamed(string name)
        {
            foreach (var variable in World.Level.Variables.All)
                if (variable.Name == name)
                    return variable;
            return World.Level.Variables[name] ?? Errors.Named(World.Level.Variables.All, name, "variable");
        }

        private protected NpcState NpcNamed(string name)
        {
            foreach (var npc in World.Npcs)
                if (npc.Authored.Name == name)
                    return npc;
            return World.NpcWithId(name)
                ?? World.NpcWithId(Errors.Named(World.Npcs.ConvertAll(npc => npc.Authored), name, "NPC").Id);
        }
    }
}
