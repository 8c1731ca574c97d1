using System;
using System.Collections.Generic;
using System.Linq;
using Picket.Runtime.Core;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime
{
    /// <summary>The clock of a game's run, and the one way in for all that the game does to it.</summary>
    sealed class Run : IOwnCode
    {
        public readonly Simulation Simulation;

        /// <summary>What the game's nodes have asked for on this tick, which has yet to happen.</summary>
        public readonly List<Input> Waiting = new List<Input>(64);

        /// <summary>How many ids it has given to spawned NPCs.</summary>
        public int Spawned;
        readonly NodeCode code;
        readonly NodeCall call;
        readonly Action step;
        readonly double mostTicksDue;
        readonly List<GameEvent> untold = new List<GameEvent>();
        Recorder recorder;
        EventWatch watch;
        double ticksDue;

        /// <summary>False in a game that only steps, which draws each tick as it is.</summary>
        bool isBetweenTicks;
        bool isInTick;

        /// <summary>The first that one of the game's nodes has thrown on this tick.</summary>
        System.Runtime.ExceptionServices.ExceptionDispatchInfo error;

        public Run(Game game, Core.Level level, GameOptions options)
        {
            mostTicksDue =
                Errors.InRange(
                    options.CatchUpSeconds,
                    nameof(options.CatchUpSeconds),
                    1.0 / TicksPerSecond,
                    double.PositiveInfinity
                ) * TicksPerSecond;
            (code, call, Simulation) = (
                new NodeCode(level, options),
                new NodeCall(game, this),
                new Simulation(level, ScenarioFor(level, options))
            );
            if (code.Ticks.Count > 0)
                Simulation.OwnCode = this;
            (watch, step) = (new EventWatch(Simulation), Simulation.Step);
        }

        /// <summary>Runs tick 0, or takes up the save. The game's nodes may use the game by then.</summary>
        public void Begin(GameOptions options)
        {
            if (options.Saved == null)
            {
                if (options.Record)
                    recorder = new Recorder(Simulation);
                Guarded(() =>
                {
                    options.Starting?.Invoke(call.Game);
                    Simulation.Decide();
                });
                return;
            }
            var input = new SaveReader(Simulation.Level, options.Saved);
            string recording = Layout(input);
            if (options.Record && recording == "")
                throw new ArgumentException(
                    "A playtest begins at tick 0, and the run that was saved was not recording."
                );
            if (options.Record)
                recorder = new Recorder(Simulation, JsonReader.Read(recording, "playtest"));
            watch = new EventWatch(Simulation);
        }

        public void Send(Input input)
        {
            input.Tick = Simulation.Tick;
            if (isInTick)
            {
                Waiting.Add(input);
                return;
            }
            recorder?.Add(input);
            Simulation.ApplyInput(input);
        }

        /// <summary>A game steers on every frame, and only a change is worth recording.</summary>
        public void Steer(int number, Point direction)
        {
            bool isSame =
                Simulation.PlayerNumbered(number) is { Trip: null, PlacedAt: null } player
                && player.Step >= player.Script.Length
                && player.Steer == direction.Unit;
            if (isInTick || !isSame)
                Send(
                    new Input
                    {
                        Type = InputType.Head,
                        Player = number,
                        At = direction,
                    }
                );
        }

        /// <summary>What was raised between ticks, such as a noise being heard, is reported with the next one.</summary>
        public GameEvent[] Step()
        {
            RefuseInTick(nameof(Step));
            watch.Take(untold);
            recorder?.BeforeStep();
            foreach (var npc in Simulation.Npcs)
                KeepPose(npc);
            foreach (var player in Simulation.Players)
                KeepPose(player);
            Guarded(step);
            watch.Take(untold);
            var events = untold.Count > 0 ? untold.ToArray() : Array.Empty<GameEvent>();
            untold.Clear();
            return events;
        }

        public void Advance(double seconds)
        {
            if (seconds > 0 && !double.IsInfinity(seconds))
                ticksDue += Math.Min(mostTicksDue, seconds * TicksPerSecond);
        }

        public bool IsTickDue(double seconds) => ticksDue + seconds * TicksPerSecond >= 1 - Epsilon;

        /// <summary>Whether a tick is due, which then counts as run.</summary>
        public bool TakeTick()
        {
            bool isDue = IsTickDue(0);
            if (isDue)
                ticksDue--;
            else
                isBetweenTicks = true;
            return isDue;
        }

        public GridPose PoseOf(Actor actor)
        {
            if (!isBetweenTicks || actor is PlayerState { PlacedAt: not null } || actor.Previous is not GridPose from)
                return new GridPose(actor.At, actor.Facing);
            double share = Clamp(ticksDue, 0, 1);
            return new GridPose(
                from.Position + (actor.At - from.Position) * share,
                Angles.Normalize(from.Facing + Angles.TurnBetween(from.Facing, actor.Facing) * share)
            );
        }

        public Agent ViewOf(Actor actor) =>
            actor.View ??= actor is NpcState npc ? new Npc(this, npc) : new Player(this, (PlayerState)actor);

        public Status? Answer(NpcState npc, FlatNode node, bool isStart)
        {
            if (!code.Ticks.TryGetValue(node.Own, out var tick))
                return null;
            var status = Status.Failure;
            try
            {
                var given = tick(call.For(npc, node, isStart));
                status = given is >= Status.Failure and <= Status.Running
                    ? given
                    : throw new InvalidOperationException(
                        $"The action \"{node.Own.name}\" must give Success, Failure or Running, and gave {given}."
                    );
            }
            catch (Exception thrown)
            {
                Keep(thrown);
            }
            recorder?.Add(new GivenAnswer(Simulation.Tick, GivenAnswer.AskedOf(npc, node), status));
            return status;
        }

        public void Halt(NpcState npc, FlatNode node)
        {
            try
            {
                code.Halts.GetValueOrDefault(node.Own)?.Invoke(call.For(npc, node, false));
            }
            catch (Exception thrown)
            {
                Keep(thrown);
            }
        }

        public string Save()
        {
            RefuseInTick(nameof(Save));
            var output = new SaveWriter();
            Layout(output);
            return output.TextFor(Simulation.Level);
        }

        public string Playtest()
        {
            RefuseInTick(nameof(Playtest));
            return recorder?.Text()
                ?? throw new InvalidOperationException("Start the game with Record = true to have a playtest.");
        }

        static Scenario ScenarioFor(Core.Level level, GameOptions options)
        {
            if (options.Scenario != null && options.Record)
                throw new ArgumentException("A scenario is a recording already, so Record cannot go with it.");
            if (options.Scenario != null)
                return Scenario.From(JsonReader.Read(options.Scenario, "scenario"));
            Errors.InRange(options.Players?.Count ?? 0, "Players.Count", 0, Limits.Players);
            return new Scenario
            {
                Seed = options.Seed,
                Starts = options.Players?.Select(start => level.ClampPoint(Errors.PointIn(start))).ToArray(),
            };
        }

        static void KeepPose(Actor actor) =>
            actor.Previous = actor.Transit == null ? new GridPose(actor.At, actor.Facing) : null;

        /// <summary>It gives the playtest so far, which is empty for a run that is not recording.</summary>
        string Layout(Codec io)
        {
            io.World(Simulation);
            (Simulation.Scenario.Seed, Spawned) = ((uint)io.Long(Simulation.Scenario.Seed), io.Whole(Spawned));
            return io.Text(recorder?.Text() ?? "");
        }

        void Keep(Exception thrown) => error ??= System.Runtime.ExceptionServices.ExceptionDispatchInfo.Capture(thrown);

        /// <summary>A node that throws fails, and its error waits for the end of the tick, so that the run stays whole.</summary>
        void Guarded(Action tick)
        {
            (isInTick, error) = (true, null);
            tick();
            isInTick = false;
            call.End();
            foreach (var input in Waiting)
                Send(input);
            Waiting.Clear();
            error?.Throw();
        }

        void RefuseInTick(string method)
        {
            if (isInTick)
                throw new InvalidOperationException(
                    $"{method} cannot be called from one of the game's nodes, which run during a tick."
                );
        }
    }
}
