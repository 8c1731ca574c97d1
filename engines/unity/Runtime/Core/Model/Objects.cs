using System;
using System.Collections.Generic;
using System.Linq;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    // The export's objects, with their places turned back into the editor's axes.

    class Placed : Item
    {
        /// <summary>The top left one of those that it covers.</summary>
        public readonly Cell Cell;
        public readonly int Width,
            Height;

        public Placed(Level level, PlacedData data, string[] tags = null, int width = 1, int height = 1)
            : base(data, tags)
        {
            (Width, Height) = (Math.Max(1, width), Math.Max(1, height));
            Cell = level.CellFrom(new Picket.Cell(data.cell.x, data.cell.y + Height - 1));
        }

        public Cell Middle => new Cell(Cell.X + Width / 2, Cell.Y + Height / 2);

        public bool Covers(Cell cell) =>
            (uint)(cell.X - Cell.X) < (uint)Width && (uint)(cell.Y - Cell.Y) < (uint)Height;

        public IEnumerable<Cell> CellsCovered() =>
            Enumerable
                .Range(0, Width * Height)
                .Select(index => new Cell(Cell.X + index % Width, Cell.Y + index / Width));
    }

    sealed class Door : Placed
    {
        public readonly DoorData Data;

        public Door(Level level, DoorData data)
            : base(level, data, data.tags, data.width, data.height) => Data = data;

        /// <summary>The ability that opens it: empty for anyone, and null when none does.</summary>
        public string KeyFor(string opensFor) =>
            opensFor == "anyone" ? ""
            : opensFor == "key" && !string.IsNullOrEmpty(Data.key) ? Data.key
            : null;
    }

    sealed class Zone : Placed
    {
        public readonly ZoneData Data;

        /// <summary>What a run remembers each list by, once it is spent.</summary>
        public readonly string EnterKey,
            LeaveKey;

        public Zone(Level level, ZoneData data)
            : base(level, data, data.tags, data.width, data.height) =>
            (Data, EnterKey, LeaveKey) = (data, Id + " onEnter", Id + " onLeave");
    }

    sealed class Prop : Placed
    {
        public readonly PropData Data;

        public Prop(Level level, PropData data)
            : base(level, data, data.tags) => Data = data;

        public int Facing => Level.FacingFrom(Data.facing);
    }

    sealed class Lamp : Placed
    {
        public readonly LampData Data;

        public Lamp(Level level, LampData data)
            : base(level, data, data.tags) => Data = data;
    }

    sealed class CoverPoint : Placed
    {
        public readonly CoverPointData Data;

        public CoverPoint(Level level, CoverPointData data)
            : base(level, data) => Data = data;

        public int Facing => Level.FacingFrom(Data.facing);
    }

    sealed class Link : Item
    {
        public readonly LinkData Data;
        public readonly Cell From,
            To;

        public Link(Level level, LinkData data)
            : base(data, data.tags) =>
            (Data, From, To) = (data, level.CellFrom(data.from.cell), level.CellFrom(data.to.cell));
    }

    readonly struct Waypoint
    {
        static readonly WaypointData Post = new WaypointData();

        public readonly WaypointData Data;
        public readonly Cell Cell;
        public readonly double? Facing;

        public Waypoint(Cell cell, double? facing, WaypointData data = null) =>
            (Cell, Facing, Data) = (cell, facing, data ?? Post);

        public string Meeting => Data.meeting ?? "";
    }

    sealed class PatrolRoute : Item
    {
        public readonly string Mode;
        public readonly Waypoint[] Waypoints;

        public PatrolRoute(Level level, PatrolRouteData data)
            : base(data)
        {
            Mode = data.mode;
            Waypoints = Array.ConvertAll(
                data.waypoints,
                each => new Waypoint(
                    level.CellFrom(each.cell),
                    each.hasFacing ? Level.FacingFrom(each.facing) : (double?)null,
                    each
                )
            );
        }
    }

    /// <summary>An NPC as it was placed.</summary>
    sealed class Authored : Placed
    {
        public readonly NpcData Data;
        public readonly Profile Profile;
        public readonly PatrolRoute Route;
        public readonly string Team;
        public readonly int Facing,
            DetectionTicks;

        public Authored(Level level, NpcData data)
            : base(level, data, data.tags)
        {
            (Data, Profile, Route) = (data, level.ProfileOf(data.profileId), level.PatrolRoutes[data.routeId]);
            (Team, Facing) = (data.team ?? "", Level.FacingFrom(data.facing));
            DetectionTicks = Math.Max(1, ToTicks(data.detectionSeconds));
        }
    }
}
