using System;
using System.Collections.Generic;
using Sim = Picket.Runtime.Core;

namespace Picket
{
    /// <summary>Moves one body along routes, a tick at a time, and replans when the map changes.</summary>
    public sealed class Walker
    {
        /// <summary>The owner of a trip that the game has asked for.</summary>
        const int Game = -3;

        public GridPoint Position;
        public double Yaw;

        /// <summary>Its guard is in the middle of a step, whose tick it shares.</summary>
        internal bool IsInStep;
        internal Sim.NpcState State;
        readonly NpcData npc;
        Stage stage;
        Sim.Trip trip, announcedTrip;
        (GridPoint Position, double Yaw) shown;
        int tick, revision, tripRevision, announced;

        public Walker(NpcData npc) => (this.npc, Position, Yaw) = (npc, npc.cell.Centre, npc.facing);

        /// <summary>Raised on setting out for a point, which tells its terrain, ability and link.</summary>
        public event Action<RouteStep> StepStarted;

        public IReadOnlyList<RouteStep> Points { get; private set; } = Array.Empty<RouteStep>();

        /// <summary>Success at the goal; failure where a route ends short of it. It searches only when something changed.</summary>
        public Status GoTo(Router router, Cell goal)
        {
            if (stage != router.Grid.Level.Stage) Join(router.Grid.Level.Stage).Health = 100;
            TakeStage();
            // The game's trip is kept apart from the tree's, which a guard walks by itself.
            var (treesTrip, steering) = (State.Trip, State.Steering);
            (State.Trip, State.Steering) = (trip, new Sim.Steering { Pace = 1 });
            if (trip?.Path.LinkInto(trip.Next) != null && State.Transit == null && State.Cell.Adjoins(trip.Path.Points[trip.Next])) trip.Next++;
            if (trip?.Goal != stage.In(goal) || trip.WantedProfile != router.Grid.Traveller || tripRevision != revision)
                Sim.Planning.Plan(stage, State, Game, router.Grid.Traveller, stage.In(goal));
            Announce();
            if (!IsInStep) stage.Tick++;
            stage.Crowd.MoveNpcs();
            LeaveStage();
            (trip, tripRevision, State.Trip, State.Steering) = (State.Trip, revision, treesTrip, steering);
            return !trip.HasArrived ? Status.Running : trip.IsComplete ? Status.Success : Status.Failure;
        }

        public void TurnToward(double yaw)
        {
            double most = npc.turnRate / BehaviorTree.TicksPerSecond;
            Yaw = Sim.Angles.Normalize(Yaw + Math.Clamp(Sim.Angles.TurnBetween(Yaw, yaw), -most, most));
        }

        internal Sim.NpcState Join(Stage level)
        {
            (stage, trip, tick, revision, shown) = (level.Refreshed(), null, level.Tick, level.MapRevision, (npc.cell.Centre, npc.facing));
            return State = new Sim.NpcState(stage, new Sim.Authored(stage.Level, npc)) { InReserve = false };
        }

        /// <summary>Puts it alone on the stage, where the game has moved it to.</summary>
        internal void TakeStage()
        {
            if (!IsInStep)
            {
                stage.WithSmoke().Npcs.Clear();
                stage.Npcs.Add(State);
                stage.Players.Clear();
                stage.Marks.Clear();
                stage.Tick = tick;
            }
            if (Yaw != shown.Yaw) State.Facing = Sim.Angles.Normalize(Yaw - 90);
            if (!Position.IsAt(shown.Position)) Sim.Inputs.ApplyInput(stage, new Sim.Input { Type = Sim.InputType.Report, NpcId = State.Authored.Id, At = stage.In(Position) });
            if (revision != stage.Refreshed().MapRevision) Sim.Planning.ReactToMap(stage, State);
            revision = stage.MapRevision;
            Show();
        }

        internal void LeaveStage()
        {
            tick = stage.Tick;
            Show();
            Announce();
        }

        internal void Show() => shown = (Position, Yaw) = (stage.Out(State.At), Sim.Angles.Normalize(State.Facing + 90));

        void Announce()
        {
            if (State.Trip is not Sim.Trip now) return;
            if (now != announcedTrip) (announcedTrip, announced, Points) = (now, now.Next, stage.StepsOf(now.Path.Points, now.Path.ArrivesBy));
            while (announced <= now.Next && announced < Points.Count)
            {
                var step = Points[announced++];
                StepStarted?.Invoke(step);
            }
        }
    }
}
