using System;
using System.Collections.Generic;

namespace Picket
{
    /// <summary>Sight and shelter. Angles are Unity's yaw, in degrees.</summary>
    public sealed class Sight
    {
        [Flags]
        enum Blocks { Nothing = 0, Opaque = 1, Wall = 2, LowWall = 4 }

        const double Radians = Math.PI / 180;

        /// <summary>Cells that smoke fills. The game adds and removes them.</summary>
        public readonly HashSet<Cell> Smoke = new HashSet<Cell>();

        readonly Level level;
        readonly int[] light;

        internal Sight(Level level)
        {
            this.level = level;
            light = Array.Find(level.Data.layers, layer => layer.id == level.Data.settings.lightLayerId)?.values;
        }

        /// <summary>The line is always traced from the same end, so that rounding cannot make it one-way.</summary>
        public bool HasLine(GridPoint a, GridPoint b) =>
            a.x < b.x || (a.x == b.x && a.y >= b.y) ? !Hits(a, b, Blocks.Opaque) : !Hits(b, a, Blocks.Opaque);

        /// <summary>Whether the target is in view, before any detection time. Tracking, as it was just seen, lengthens the range.</summary>
        public bool CanSee(NpcData npc, GridPoint from, double yaw, GridPoint target, bool crouching = false, bool tracking = false)
        {
            if (!crouching && npc.nearRange > 0 && from.DistanceTo(target) <= npc.nearRange + Geometry.Epsilon) return HasLine(from, target);
            double range = tracking ? Math.Max(npc.sightRange, npc.loseSightRange) : npc.sightRange;
            return from.DistanceTo(target) <= range * VisibilityAt(target.Cell) + Geometry.Epsilon &&
                   IsWithinArc(from, yaw, npc.sightAngle, target) &&
                   HasLine(from, target) &&
                   !(crouching && Hits(target, from, Blocks.LowWall, 1));
        }

        public bool Protects(CoverPointData cover, GridPoint threat) =>
            IsWithinArc(cover.cell.Centre, cover.facing, cover.arc, threat) &&
            Hits(cover.cell.Centre, threat, Blocks.Wall | Blocks.LowWall, 1);

        static bool IsWithinArc(GridPoint from, double yaw, double arc, GridPoint target)
        {
            double ahead = (target.x - from.x) * Math.Sin(yaw * Radians) + (target.y - from.y) * Math.Cos(yaw * Radians);
            return ahead >= from.DistanceTo(target) * Math.Cos(arc / 2 * Radians) - Geometry.Epsilon;
        }

        double VisibilityAt(Cell cell)
        {
            if (light == null) return 1;
            double dark = level.Data.settings.darkSightPercent / 100.0;
            return dark + (1 - dark) * (level.Contains(cell) ? light[level.IndexOf(cell)] : 0) / 255;
        }

        Blocks BlocksAt(Cell cell)
        {
            if (!level.Contains(cell)) return Blocks.Opaque;
            if (level.HasClosedDoor(cell)) return Blocks.Opaque | Blocks.Wall;
            var terrain = level.TerrainAt(cell);
            var smoke = Smoke.Contains(cell) ? Blocks.Opaque : Blocks.Nothing;
            if (!terrain.blocksSight) return terrain.blocked && !terrain.flat ? smoke | Blocks.LowWall : smoke;
            return terrain.blocked || terrain.ability != "" ? Blocks.Opaque | Blocks.Wall : Blocks.Opaque;
        }

        /// <summary>Whether the line enters such a cell, or passes between two that touch. The end cells do not count.</summary>
        bool Hits(GridPoint from, GridPoint to, Blocks kinds, int reach = int.MaxValue)
        {
            bool Stops(int x, int y) => (BlocksAt(new Cell(x, y)) & kinds) != 0;
            var line = new LineWalk(from, to);
            var start = line.Cell;
            for (var last = start; line.MoveNext(); last = line.Cell)
            {
                int x = line.Cell.x, y = line.Cell.y;
                if (Math.Abs(x - start.x) > reach || Math.Abs(y - start.y) > reach) break;
                if (x != last.x && y != last.y && Stops(x, last.y) && Stops(last.x, y)) return true;
                if (!line.IsAtEnd && Stops(x, y)) return true;
            }
            return false;
        }
    }
}
