using System;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Doors
    {
        /// <summary>A door does not close on anyone whose body is within this of it.</summary>
        const double Clearance = 0.25;

        /// <summary>A long step is looked along in pieces of this length, so that it cannot pass through a door.</summary>
        const double Piece = 0.25;

        public static void SetDoor(this World world, Door door, bool open)
        {
            world.DoorsOpen[door.Id] = open;
            world.DoorsDue.Remove(door.Id);
        }

        /// <summary>Whether a step would touch a closed door that the walker can open. If so the walker waits, and begins to open it.</summary>
        public static bool WaitsAtDoor(this World world, Actor actor, Point to)
        {
            actor.Body.Door = null;
            if (!world.Navigator.Conditions.HasLatches)
                return false;
            foreach (var door in world.Level.Doors.All)
            {
                if (!IsInTheWay(door, actor.At, to, actor.Body.Radius) || world.IsDoorOpen(door))
                    continue;
                if (door.KeyFor(world.OpensFor(door)) is not string key || !actor.Body.Has(key))
                    continue;
                actor.Body.Door = door;
                if (world.DoorsDue.Has(door.Id))
                    return true;
                world.DoorsDue[door.Id] = world.Tick + ToTicks(door.Data.seconds);
                world.Mark(GameEventType.Opens, actor, door);
                return true;
            }
            return false;
        }

        /// <summary>Opens and closes the doors whose time has come, and says whether any did.</summary>
        public static bool RunDoors(this World world)
        {
            var due = world.DoorsDue;
            foreach (var door in world.Level.SelfClosingDoors)
                if (world.IsDoorOpen(door) && (!due.Has(door.Id) || IsInDoorway(world, door)))
                    due[door.Id] = world.Tick + Math.Max(1, ToTicks(door.Data.closesAfter));
            int count = due.Count;
            for (int index = 0; index < due.Count; index++)
            {
                var door = world.Level.Doors[due.Keys[index]];
                if (door == null || due[door.Id] > world.Tick)
                    continue;
                if (world.IsDoorOpen(door))
                    world.Mark(GameEventType.Closes, null, door);
                world.SetDoor(door, !world.IsDoorOpen(door));
                index--;
            }
            return due.Count < count;
        }

        static double GapTo(Door door, Point point) =>
            point.DistanceTo(
                new Point(
                    Clamp(point.X, door.Cell.X, door.Cell.X + door.Width),
                    Clamp(point.Y, door.Cell.Y, door.Cell.Y + door.Height)
                )
            );

        static bool IsInTheWay(Door door, Point from, Point to, double radius)
        {
            double length = from.DistanceTo(to);
            if (GapTo(door, from) > length + radius)
                return false;
            for (double pieces = Math.Ceiling(length / Piece), piece = 1; piece <= pieces; piece++)
                if (GapTo(door, from + (to - from) * piece / pieces) < radius - Epsilon)
                    return true;
            return false;
        }

        static bool IsInDoorway(World world, Door door)
        {
            bool IsNear(Actor actor) => actor.Transit == null && GapTo(door, actor.At) < actor.Body.Radius + Clearance;
            foreach (var player in world.Players)
                if (IsNear(player))
                    return true;
            foreach (var npc in world.Npcs)
                if (npc.IsActive && !npc.IsCamera && IsNear(npc))
                    return true;
            return false;
        }
    }
}
