using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class PlayerMovement
    {
        const int FootstepTicks = 10;
        const double NearCells = 3;

        public static void SendPlayer(this World world, PlayerState player, Cell goal)
        {
            var from = player.StandingCell;
            var path = PlayerPath(world.Navigator.RouterOf(player.Body), from, goal);
            int next = from == goal && player.At == goal.Centre ? 1 : world.FirstPoint(player, path);
            player.Trip = new Trip
            {
                Owner = -1,
                From = from,
                Goal = goal,
                Path = path,
                Next = next,
                PlannedAt = world.Tick,
            };
        }

        /// <summary>After the map has changed. A single step that is still open goes on as it was, or a timed path would fall behind.</summary>
        public static void ReroutePlayer(this World world, PlayerState player)
        {
            var (at, trip) = (player.At, player.Trip);
            if (player.Transit == null)
                Walls.Evict(world.Navigator.Walls(player.Body), player);
            if (trip == null)
                return;
            bool isStep =
                trip.Path.Points.Length == 2 && trip.Path.Points[1] == trip.Goal && trip.Path.ArrivesBy[1] == null;
            bool wasClear = !player.IsOffPath && player.At.DistanceTo(at) <= 2 * Epsilon;
            if (isStep && wasClear && IsOneStep(world.Navigator.RouterOf(player.Body).Grid, trip.From, trip.Goal))
                player.At = at;
            else
                world.SendPlayer(player, trip.Goal);
        }

        /// <summary>Where a move of any length ends, sliding along walls and bodies.</summary>
        public static Point EndOfMove(this World world, PlayerState player, Point move)
        {
            var (grid, at, others) = (
                world.Navigator.Walls(player.Body),
                player.At,
                BodiesNear(world, player, move.Length + NearCells)
            );
            double pieces = grid.IsOpen(player.Cell) ? Math.Ceiling(move.Length / player.Body.Radius) : 0;
            for (int piece = 0; piece < pieces; piece++)
                at = Bodies.EndOfStep(grid, new Disc(at, player.Body.Radius), others, move / pieces) ?? at;
            return at;
        }

        public static void MovePlayer(this World world, PlayerState player)
        {
            if (player.Transit is not Transit transit)
            {
                if (player.Health > 0)
                    Walk(world, player);
            }
            else if (world.Tick >= transit.EndsAt)
            {
                player.LeaveLink(transit.To);
                Walls.Evict(world.Navigator.Walls(player.Body), player);
            }
        }

        static bool IsOneStep(CostGrid grid, Cell from, Cell to)
        {
            for (int step = 0; step < 8; step++)
                if (from.Step(step) == to)
                    return grid.CanStep(grid.IndexOf(from), step);
            return false;
        }

        /// <summary>A cell that is one step or one link away is gone to directly, whatever it costs, so that a path can be spelt out.</summary>
        static Path PlayerPath(Router router, Cell from, Cell to)
        {
            var grid = router.Grid;
            if (!grid.Has(from) || !grid.Has(to))
                return router.PathTo(from, to);
            Path Direct(Link link) =>
                new Path(new Route(RouteStatus.Complete, 0, new[] { from, to }, new[] { null, link }));
            if (IsOneStep(grid, from, to))
                return Direct(null);
            foreach (var jump in grid.JumpsFrom(grid.IndexOf(from)))
                if (jump.To == grid.IndexOf(to))
                    return Direct(jump.Link);
            return router.PathTo(from, to);
        }

        static List<Disc> BodiesNear(World world, PlayerState player, double cells = NearCells)
        {
            world.Discs.Clear();
            world.Discs.AddDiscsNear(world.Npcs, player, cells);
            world.Discs.AddDiscsNear(world.Players, player, cells);
            return world.Discs;
        }

        /// <summary>One stride along the trip, round whoever is in the way if there is room.</summary>
        static void FollowTrip(World world, PlayerState player, Trip trip, double stride)
        {
            var (aim, next) = trip.StrideAlong(player.At, stride);
            if (world.WaitsAtDoor(player, aim))
                return;
            var (self, others, grid, step) = (
                new Disc(player),
                BodiesNear(world, player),
                world.Navigator.Walls(player.Body),
                aim - player.At
            );
            bool isInTheWay = Bodies.Intrudes(self, others, aim);
            var end = isInTheWay || player.IsOffPath ? Bodies.EndOfStep(grid, self, others, step) : aim;
            if (end?.DistanceTo(aim) <= 1e-6)
            {
                player.IsOffPath &= next == trip.Next;
                (player.At, trip.Next) = (aim, next);
                world.TakeLinkAhead(player);
                return;
            }
            player.IsOffPath = true;
            if (trip.HasArrived)
                return;
            var point = trip.Path.Points[trip.Next].Centre;
            if (isInTheWay && IsTaken(point, self, others) && trip.Path.LinkInto(trip.Next + 1) == null)
            {
                trip.Next++;
                return;
            }
            bool GetsOn(Point? place) => place?.DistanceTo(self.At) > stride / 4;
            for (int side = 1; side >= -1 && isInTheWay && !GetsOn(end); side -= 2)
                end = Bodies.EndOfStep(grid, self, others, new Point(step.X - side * step.Y, step.Y + side * step.X));
            if (GetsOn(end))
                player.At = end.Value;
            if (!world.IsWayClear(player, point) && world.Tick - trip.PlannedAt >= TicksPerSecond)
                world.SendPlayer(player, trip.Goal);
        }

        /// <summary>Where someone stands on the very point, beside them will do.</summary>
        static bool IsTaken(Point point, in Disc self, List<Disc> others)
        {
            foreach (var other in others)
                if (other.At.DistanceTo(point) < other.Radius + self.Radius && other.At.DistanceTo(self.At) < 1)
                    return true;
            return false;
        }

        /// <summary>A steered player takes a link by walking into its cell.</summary>
        static void SteerOn(World world, PlayerState player, double stride)
        {
            var (grid, before, step) = (world.Navigator.Walls(player.Body), player.Cell, player.Steer * stride);
            if (!grid.IsOpen(before))
                return;
            // They slide along the door while it opens, as along any wall.
            world.WaitsAtDoor(player, player.At + step);
            player.At = Bodies.EndOfStep(grid, new Disc(player), BodiesNear(world, player), step) ?? player.At;
            var jumps = grid.JumpsFrom(grid.IndexOf(player.Cell));
            if (player.Cell != before && jumps.Length > 0)
                world.EnterLink(player, jumps[0].Link, grid.CellAt(jumps[0].To));
        }

        static void Walk(World world, PlayerState player)
        {
            var (settings, from) = (world.Settings, player.PlacedAt ?? player.At);
            double speed = player.Gait switch
            {
                Gait.Run => settings.playerRunSpeed,
                Gait.Crouch => settings.playerCrouchSpeed,
                _ => settings.playerWalkSpeed,
            };
            double stride = world.StrideAt(player.At, speed);
            if (player.Trip != null)
                FollowTrip(world, player, player.Trip, stride);
            else if (!player.Steer.IsStill)
                SteerOn(world, player, stride);
            if (player.At == from)
                return;
            if (player.PlacedAt != null)
                player.PlacedAt = player.At;
            (player.HiddenIn, player.Facing) = (null, Angles.AngleOf(player.At - from));
            if (player.Gait != Gait.Run || world.Tick < player.NextFootstepAt)
                return;
            player.NextFootstepAt = world.Tick + FootstepTicks;
            world.MakeNoise(player.Cell, settings.runLoudness);
        }
    }
}
