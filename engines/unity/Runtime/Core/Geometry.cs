using System;

namespace Picket
{
    /// <summary>A cell, with (0, 0) bottom left, x along Unity's X and y along its Z.</summary>
    [Serializable]
    public struct Cell : IEquatable<Cell>
    {
        public int x, y;

        public Cell(int x, int y) => (this.x, this.y) = (x, y);

        public GridPoint Centre => new GridPoint(x + 0.5, y + 0.5);
        public bool Equals(Cell other) => x == other.x && y == other.y;
        public override bool Equals(object other) => other is Cell cell && Equals(cell);
        public override int GetHashCode() => y * 4099 + x;
        public override string ToString() => $"{x},{y}";
    }

    /// <summary>A position measured in cells from the map's bottom left corner.</summary>
    public readonly struct GridPoint
    {
        public readonly double x, y;

        public GridPoint(double x, double y) => (this.x, this.y) = (x, y);

        /// <summary>As in the editor, the line between two rows belongs to the lower one.</summary>
        public Cell Cell => new Cell((int)Math.Floor(x), (int)Math.Ceiling(y) - 1);

        public double DistanceTo(GridPoint other) =>
            Math.Sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    [Serializable]
    public struct WorldPoint
    {
        public double x, y, z;
    }

    static class Geometry
    {
        /// <summary>Comparisons at a boundary are inclusive within this.</summary>
        public const double Epsilon = 1e-9;

        /// <summary>The steps in the order that breaks ties: E, S, W, N, SE, SW, NW, NE.</summary>
        public static readonly int[] StepX = { 1, 0, -1, 0, 1, -1, -1, 1 };
        public static readonly int[] StepY = { 0, -1, 0, 1, -1, -1, 1, 1 };

        public static Cell Step(Cell cell, int step) => new Cell(cell.x + StepX[step], cell.y + StepY[step]);

        public static int Octile(Cell a, Cell b)
        {
            int across = Math.Abs(a.x - b.x), along = Math.Abs(a.y - b.y);
            return 10 * Math.Max(across, along) + 4 * Math.Min(across, along);
        }
    }

    /// <summary>Walks the cells that a straight line passes through. Through an exact corner it goes diagonally.</summary>
    struct LineWalk
    {
        readonly GridPoint from;
        readonly double dx, dy;
        readonly Cell end;
        double entered;

        public Cell Cell;

        public LineWalk(GridPoint from, GridPoint to)
        {
            this.from = from;
            (dx, dy) = (to.x - from.x, to.y - from.y);
            (Cell, end, entered) = (from.Cell, to.Cell, 0);
        }

        public bool IsAtEnd => Cell.Equals(end);

        /// <summary>The share of the line that lies in the current cell.</summary>
        public double Share => Math.Min(1, Math.Min(LeavesX, LeavesY)) - entered;

        double LeavesX => Cell.x == end.x ? double.PositiveInfinity : (Cell.x + (dx > 0 ? 1 : 0) - from.x) / dx;
        double LeavesY => Cell.y == end.y ? double.PositiveInfinity : (Cell.y + (dy > 0 ? 1 : 0) - from.y) / dy;

        public bool MoveNext()
        {
            if (IsAtEnd) return false;
            double leavesX = LeavesX, leavesY = LeavesY;
            entered = Math.Min(1, Math.Min(leavesX, leavesY));
            if (leavesX <= leavesY + Geometry.Epsilon) Cell.x += Math.Sign(dx);
            if (leavesY <= leavesX + Geometry.Epsilon) Cell.y += Math.Sign(dy);
            return true;
        }
    }
}
