using System;
using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    [Flags]
    enum Blocks : byte
    {
        Nothing = 0,

        /// <summary>Blocks sight: such terrain, a closed door, or smoke.</summary>
        Opaque = 1,

        /// <summary>Muffles noise and gives shelter: a closed door, or opaque terrain that is blocked or needs an ability.</summary>
        Wall = 2,

        /// <summary>Blocks movement but not sight, and is not flat.</summary>
        LowWall = 4,

        /// <summary>Blocks a lamp's light, which passes through smoke.</summary>
        Shade = 8,
    }

    /// <summary>The map as eyes and ears meet it.</summary>
    sealed class SightGrid : Size
    {
        readonly Level level;
        readonly Conditions conditions;
        readonly Blocks[] flags;
        readonly List<int> smoke = new List<int>();

        public SightGrid(Level level, Conditions conditions)
            : base(level.Width, level.Height)
        {
            (this.level, this.conditions, flags) = (level, conditions, new Blocks[CellCount]);
            for (int cell = 0; cell < flags.Length; cell++)
                Refresh(cell);
        }

        /// <summary>Beyond the map's edge nothing can be seen, and nothing gives shelter.</summary>
        public bool Is(int x, int y, Blocks kinds) =>
            (((uint)x < (uint)Width && (uint)y < (uint)Height ? flags[y * Width + x] : Blocks.Opaque) & kinds) != 0;

        public bool IsWall(Cell cell) => Is(cell.X, cell.Y, Blocks.Wall);

        public void Refresh(int cell) =>
            flags[cell] = conditions.ClosedDoors.ContainsKey(cell)
                ? Blocks.Opaque | Blocks.Wall | Blocks.Shade
                : FlagsOf(conditions.TerrainAt(cell));

        public void ClearSmoke()
        {
            foreach (int cell in smoke)
                Refresh(cell);
            smoke.Clear();
        }

        public void AddSmoke(int cell)
        {
            smoke.Add(cell);
            flags[cell] |= Blocks.Opaque;
        }

        /// <summary>The share of a sight range at which a target here is seen.</summary>
        public double VisibilityAt(Cell cell)
        {
            if (level.Light == null)
                return 1;
            double dark = level.Settings.darkSightPercent / 100.0;
            return dark
                + (1 - dark)
                    * (
                        Has(cell)
                            ? Math.Min(255, level.Light[IndexOf(cell)] + conditions.LamplightAt(IndexOf(cell)))
                            : 0
                    )
                    / 255;
        }

        /// <summary>
        /// How far along the line, from 0 to 1, it first enters such a cell, or passes between two that touch at a corner.
        /// Infinite if it never does. The two end cells do not count, nor any more than reach cells from the first.
        /// </summary>
        public double FirstHit(Point from, Point to, Blocks kinds, int reach = int.MaxValue)
        {
            var line = new Trace(from, to);
            for (int startX = line.X, startY = line.Y, x = startX, y = startY; line.MoveNext(); x = line.X, y = line.Y)
            {
                if (Math.Abs(line.X - startX) > reach || Math.Abs(line.Y - startY) > reach)
                    break;
                if (line.X != x && line.Y != y && Is(line.X, y, kinds) && Is(x, line.Y, kinds))
                    return line.Entered;
                if (!line.IsAtEnd && Is(line.X, line.Y, kinds))
                    return line.Entered;
            }
            return double.PositiveInfinity;
        }

        /// <summary>The line is always traced from the same end, so that rounding cannot make it one-way.</summary>
        public bool IsClearBetween(Point a, Point b, Blocks kinds) =>
            double.IsInfinity(a.X < b.X || (a.X == b.X && a.Y <= b.Y) ? FirstHit(a, b, kinds) : FirstHit(b, a, kinds));

        static Blocks FlagsOf(TerrainEntry terrain)
        {
            if (!terrain.blocksSight)
                return terrain.blocked && !terrain.flat ? Blocks.LowWall : Blocks.Nothing;
            return Blocks.Opaque
                | Blocks.Shade
                | (terrain.blocked || terrain.ability != "" ? Blocks.Wall : Blocks.Nothing);
        }
    }
}
