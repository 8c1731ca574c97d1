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

        internal Scene Scene;
        internal Sim.NpcState State;
        readonly NpcData npc;
        Stage stage;
        Sim.Trip trip,
            announcedTrip;
        (GridPoint Position, double Yaw) shown;
        int revision,
            tripRevision,
            announced;

        public Walker(NpcData npc) => (this.npc, Position, Yaw) = (npc, npc.cell.Centre, npc.facing);

        /// <summary>Raised on setting out for a point, which tells its terrain, ability and link.</summary>
        public event Action<RouteStep> StepStarted;

        public IReadOnlyList<RouteStep> Points { get; private set; } = Array.Empty<RouteStep>();

        /// <summary>Success at the goal; failure where a route ends short of it. It searches only when something changed.</summary>
        public Status GoTo(Router router, Cell goal)
        {
            if (stage != router.Grid.Level.Stage)
                Join(router.Grid.Level.Stage).Health = 100;
            var before = stage.WithSmoke().Play(Scene);
            TakeFields();
            // The game's trip is kept apart from the tree's, which a guard walks by itself.
            var (treesTrip, steering) = (State.Trip, State.Steering);
            (State.Trip, State.Steering) = (trip, new Sim.Steering { Pace = 1 });
            if (
                trip?.Path.LinkInto(trip.Next) != null
                && State.Transit == null
                && State.Cell.Adjoins(trip.Path.Points[trip.Next])
            )
                trip.Next++;
            if (trip?.Goal != stage.In(goal) || trip.WantedProfile != router.Grid.Traveller || tripRevision != revision)
                Sim.Planning.Plan(stage, State, Game, router.Grid.Traveller, stage.In(goal));
            Announce();
            if (before != Scene)
            {
                stage.Tick++;
                stage.Marks.Clear();
            }
            stage.Crowd.MoveNpcs();
            stage.Play(before);
            Show();
            Announce();
            (trip, tripRevision, State.Trip, State.Steering) = (State.Trip, revision, treesTrip, steering);
            return !trip.HasArrived ? Status.Running
                : trip.IsComplete ? Status.Success
                : Status.Failure;
        }

        public void TurnToward(double yaw)
        {
            double most = npc.turnRate / BehaviorTree.TicksPerSecond;
            Yaw = Sim.Angles.Normalize(Yaw + Math.Clamp(Sim.Angles.TurnBetween(Yaw, yaw), -most, most));
        }

        internal Sim.NpcState Join(Stage level)
        {
            (stage, trip, revision, shown) = (
                level.Refreshed(),
                null,
                level.MapRevision,
                (npc.cell.Centre, npc.facing)
            );
            State = new Sim.NpcState(stage, new Sim.Authored(stage.Level, npc)) { InReserve = false };
            Scene = new Scene { Npcs = { State }, Tick = stage.Tick };
            return State;
        }

        /// <summary>Takes up where the game has moved it to, and what has changed on the map.</summary>
        internal void TakeFields()
        {
            if (Yaw != shown.Yaw)
                State.Facing = Sim.Angles.Normalize(Yaw - 90);
            if (!Position.IsAt(shown.Position))
                Sim.Inputs.ApplyInput(
                    stage,
                    new Sim.Input
                    {
                        Type = Sim.InputType.Report,
                        NpcId = State.Authored.Id,
                        At = stage.In(Position),
                    }
                );
            if (revision != stage.Refreshed().MapRevision)
                Sim.Planning.ReactToMap(stage, State);
            revision = stage.MapRevision;
            Show();
        }

        internal void Show() =>
            shown = (Position, Yaw) = (stage.Out(State.At), Sim.Angles.Normalize(State.Facing + 90));

        internal void Announce()
        {
            if (State.Trip is not Sim.Trip now)
                return;
            if (now != announcedTrip)
                (announcedTrip, announced, Points) = (
                    now,
                    now.Next,
                    stage.StepsOf(now.Path.Points, now.Path.ArrivesBy)
                );
            while (announced <= now.Next && announced < Points.Count)
            {
                var step = Points[announced++];
                StepStarted?.Invoke(step);
            }
        }
    }
}
