using System;

namespace Picket
{
    /// <summary>A cell, with (0, 0) bottom left, x along Unity's X and y along its Z.</summary>
    [Serializable]
    public struct Cell : IEquatable<Cell>
    {
        public int x,
            y;

        public Cell(int x, int y) => (this.x, this.y) = (x, y);

        public GridPoint Centre => new GridPoint(x + 0.5, y + 0.5);

        public static bool operator ==(Cell a, Cell b) => a.Equals(b);

        public static bool operator !=(Cell a, Cell b) => !a.Equals(b);

        public bool Equals(Cell other) => x == other.x && y == other.y;

        public override bool Equals(object obj) => obj is Cell cell && Equals(cell);

        public override int GetHashCode() => y * 4099 + x;

        public override string ToString() => $"{x},{y}";
    }

    /// <summary>A position measured in cells from the map's bottom left corner.</summary>
    public readonly struct GridPoint
    {
        public readonly double x,
            y;

        public GridPoint(double x, double y) => (this.x, this.y) = (x, y);

        /// <summary>As in the editor, the line between two rows belongs to the lower one.</summary>
        public Cell Cell => new Cell((int)Math.Floor(x), (int)Math.Ceiling(y) - 1);

        public double DistanceTo(GridPoint other) =>
            Math.Sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));

        internal bool IsAt(GridPoint other) => x == other.x && y == other.y;
    }

    [Serializable]
    public struct WorldPoint
    {
        public double x,
            y,
            z;
    }
}
