using System;
using System.Collections.Generic;
using System.Linq;
using Picket.Runtime.Core;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime
{
    /// <summary>
    /// The editor's simulation, with the game in place of a scenario. Whatever is in the level may be named by name or by id,
    /// and a player is number 1 unless given. Use it from one thread.
    /// </summary>
    public sealed class Game : LevelInPlay
    {
        /// <summary>Replaced, never altered, so that a listener may stop itself.</summary>
        (GameEventType Type, Action<GameEvent> Listener)[] listeners = Array.Empty<(
            GameEventType,
            Action<GameEvent>
        )>();

        /// <summary>Starts a level from the text of an export for Unity, and runs tick 0.</summary>
        public Game(string export, GameOptions options = null)
            : this(ReadExport(export), options) { }

        public Game(LevelData export, GameOptions options = null)
        {
            options ??= new GameOptions();
            Follow(new Run(this, new Core.Level(export), options));
            run.Begin(options);
        }

        /// <summary>Reads an export once, for a game that starts it many times.</summary>
        public static LevelData ReadExport(string export)
        {
            var json = JsonReader.Read(export, "export");
            Core.Level.CheckFormat(
                json.Raw is JsonObject ? json["format"].Raw as string : null,
                () => json["formatVersion"].Int
            );
            return (LevelData)DataReader.Read(typeof(LevelData), json);
        }

        /// <summary>Runs one tick.</summary>
        public IReadOnlyList<GameEvent> Step()
        {
            var events = run.Step();
            foreach (var happened in events)
            foreach (var (type, listener) in listeners)
                if (type == happened.Type)
                    listener(happened);
            return events;
        }

        /// <summary>Runs as many ticks as are due after this many more seconds.</summary>
        public IReadOnlyList<GameEvent> Update(double seconds)
        {
            IReadOnlyList<GameEvent> events = Array.Empty<GameEvent>();
            for (run.Advance(seconds); run.TakeTick(); )
                if (Step() is { Count: > 0 } more)
                    events = events.Count == 0 ? more : events.Concat(more).ToArray();
            return events;
        }

        /// <summary>Whether Update would run a tick. What a game reports of its NPCs matters only then.</summary>
        public bool IsTickDue(double seconds) => run.IsTickDue(seconds);

        /// <summary>Listens for one type of event. Call the result to stop.</summary>
        public Action On(GameEventType type, Action<GameEvent> listener)
        {
            // A delegate of its own, as the same listener may be given twice.
            Action<GameEvent> own = (listener ?? throw new ArgumentNullException(nameof(listener))).Invoke;
            listeners = listeners.Append((type, own)).ToArray();
            return () => listeners = Array.FindAll(listeners, each => !ReferenceEquals(each.Listener, own));
        }

        /// <summary>Gives the new player's number.</summary>
        public int AddPlayer(Point position)
        {
            var joining = run.Waiting.Where(input => input.Type == InputType.Place).Select(input => input.Player);
            int number =
                1 + World.Players.Concat(World.Absent).Select(player => player.Number).Concat(joining).Append(0).Max();
            if (number > Limits.Players)
                throw new InvalidOperationException(
                    $"A level has at most {Limits.Players} players. Bring one back with PlacePlayer."
                );
            PlacePlayer(position, Gait.Walk, number);
            return number;
        }

        public void RemovePlayer(int player = 1) =>
            run.Send(new Input { Type = InputType.Leave, Player = NumberIn(player) });

        /// <summary>Says where the game has moved a player to. It adds one who is not there.</summary>
        public void PlacePlayer(Point position, Gait gait = Gait.Walk, int player = 1) =>
            run.Send(
                new Input
                {
                    Type = InputType.Place,
                    Player = NumberIn(player),
                    At = OnMap(position),
                    Gait = Errors.GaitIn(gait),
                }
            );

        /// <summary>Moves a player by so many cells, sliding along walls and bodies, and gives where they got to.</summary>
        public Point SlidePlayer(Point move, Gait gait = Gait.Walk, int player = 1)
        {
            var end = World.EndOfMove(PlayerNumbered(player), Errors.Within(move, nameof(move), Limits.Side));
            PlacePlayer(end, gait, player);
            return end;
        }

        /// <summary>Has the player go this way on every tick, as the editor's keys do: they open doors and take links. Zero stops them.</summary>
        public void SteerPlayer(Point direction, Gait gait = Gait.Walk, int player = 1)
        {
            Errors.Within(direction, nameof(direction), 1e6);
            SetGait(gait, player);
            run.Steer(player, direction);
        }

        /// <summary>Has the player find their own way there.</summary>
        public void SendPlayer(Point cell, Gait gait = Gait.Walk, int player = 1)
        {
            SetGait(gait, player);
            Raise(new Effect("goTo", ("cell", cell), ("player", player)));
        }

        public void SetPlayerHealth(double health, int player = 1) =>
            run.Send(
                new Input
                {
                    Type = InputType.PlayerHealth,
                    Player = Present(player),
                    Health = Errors.InRange(health, nameof(health), 0, 100),
                }
            );

        /// <summary>The player begins to use the nearest prop within reach.</summary>
        public void Use(int player = 1) => Raise(new Effect("use", ("player", Present(player))));

        public void ThrowNoise(Point cell, int player = 1) =>
            Raise(new Effect("throw", ("cell", cell), ("player", Present(player))));

        public void TakeDown(int player = 1) => Raise(new Effect("takeDown", ("player", Present(player))));

        /// <summary>Adds an NPC of a type, and gives its id.</summary>
        /// <param name="route">The patrol route that it walks.</param>
        public string Spawn(
            string type,
            Point cell,
            string name = null,
            double facing = 0,
            string route = null,
            IEnumerable<string> tags = null
        )
        {
            var level = World.Level;
            var arrival = new Arrival
            {
                TypeId = Errors.Named(level.NpcTypes.All, type, "NPC type").Id,
                Cell = Errors.CellIn(cell),
                Facing = Floor(FacingIn(facing)),
            };
            if (!level.Has(arrival.Cell))
                throw new ArgumentOutOfRangeException(nameof(cell), $"The cell {cell} is off the map.");
            Errors.InRange(World.Npcs.Count + 1, "the number of NPCs", 0, Limits.Objects);
            if (route != null)
                arrival.RouteId = Errors.Named(level.PatrolRoutes.All, route, "patrol route").Id;
            arrival.Tags.AddRange(tags ?? Enumerable.Empty<string>());
            Errors.InRange(arrival.Tags.Count, "the number of tags", 0, Limits.Tags);
            foreach (string tag in arrival.Tags)
                Errors.InRange(tag?.Length ?? 0, "the length of a tag", 1, Limits.Tag);
            Errors.InRange(name?.Length ?? 0, "the length of the name", 0, Limits.Name);
            do arrival.NpcId = FormattableString.Invariant($"spawned-{++run.Spawned}");
            while (level.Npcs[arrival.NpcId] != null);
            arrival.Name = name ?? arrival.NpcId;
            run.Send(new Input { Type = InputType.Spawn, Arrival = arrival });
            return arrival.NpcId;
        }

        public void Remove(string npc) => run.Send(new Input { Type = InputType.Remove, NpcId = IdOfNpc(npc) });

        /// <summary>It finds a new route from there.</summary>
        public void Teleport(string npc, Point position, double? facing = null) =>
            Put(InputType.Teleport, npc, position, facing);

        /// <summary>Says where the game has moved an NPC to. It keeps to its route from there.</summary>
        public void PlaceNpc(string npc, Point position, double? facing = null) =>
            Put(InputType.Report, npc, position, facing);

        public void SetHealth(string npc, double health) =>
            run.Send(
                new Input
                {
                    Type = InputType.NpcHealth,
                    NpcId = IdOfNpc(npc),
                    Health = Errors.InRange(health, nameof(health), 0, 100),
                }
            );

        public void SetVariable(string name, Value value, string npc = null) =>
            Raise(Effect.SetVariable(name, value, npc));

        /// <summary>Makes any effect happen, as the doing of the player.</summary>
        public void Raise(Effect effect, int player = 1)
        {
            var happening = (effect ?? throw new ArgumentNullException(nameof(effect))).EventIn(World, IdOfNpc);
            run.Send(
                new Input
                {
                    Type = InputType.Raise,
                    Player = NumberIn(player),
                    Cell = effect.Here,
                    Event = happening,
                }
            );
        }

        public void SetDoor(string door, bool open) => Raise(Effect.Door(door, open));

        public void SetLink(string link, bool enabled) => Raise(Effect.Link(link, enabled));

        /// <summary>Turns a destructible cell into floor.</summary>
        public void Destroy(Point cell) => Raise(Effect.Destroy(cell));

        public void Damage(string npc, double amount) => Raise(Effect.Damage(npc ?? "", Math.Min(100, amount)));

        public void MakeNoise(Point cell, double? loudness = null) => Raise(Effect.Noise(cell, loudness));

        public void AddSmoke(Point cell, double? radius = null, double? seconds = null) =>
            Raise(Effect.Smoke(cell, radius, seconds));

        /// <summary>The run as text, for the option Saved.</summary>
        public string Save() => run.Save();

        /// <summary>The run so far as the text of a file that the editor opens. Name it NAME.picket-playtest.json.</summary>
        public string Playtest() => run.Playtest();

        static int NumberIn(int player) => (int)Errors.InRange(player, nameof(player), 1, Limits.Players);

        static double FacingIn(double facing) => Angles.Normalize(Errors.InRange(facing, nameof(facing), -1e9, 1e9));

        void Put(InputType type, string npc, Point position, double? facing) =>
            run.Send(
                new Input
                {
                    Type = type,
                    NpcId = IdOfNpc(npc),
                    At = OnMap(position),
                    Facing = facing == null ? null : FacingIn(facing.Value),
                }
            );

        void SetGait(Gait gait, int player)
        {
            if (IsJoining(player) || PlayerNumbered(player).Gait != gait)
                Raise(new Effect("gait", ("gait", gait), ("player", player)));
        }

        string IdOfNpc(string name) => Arriving(name) ?? NpcNamed(name).Authored.Id;

        /// <summary>The id of the NPC of this very name or id that a node has spawned on this tick.</summary>
        string Arriving(string name)
        {
            foreach (var input in run.Waiting)
                if (input.Arrival is Arrival arrival && (arrival.NpcId == name || arrival.Name == name))
                    return arrival.NpcId;
            return null;
        }

        /// <summary>Whether a node has placed the player on this tick.</summary>
        bool IsJoining(int player)
        {
            foreach (var input in run.Waiting)
                if (input.Type == InputType.Place && input.Player == player)
                    return true;
            return false;
        }

        int Present(int number) => IsJoining(number) ? number : PlayerNumbered(number).Number;

        PlayerState PlayerNumbered(int number) =>
            World.PlayerNumbered(number)
            ?? throw new ArgumentException(
                $"There is no player {number} in the level. Add one with AddPlayer or PlacePlayer."
            );
    }
}
