using System;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>Anything that has a value for each cell of the map, row by row.</summary>
    abstract class Size
    {
        public readonly int Width,
            Height;

        protected Size(int width, int height) => (Width, Height) = (width, height);

        public int CellCount => Width * Height;

        public int IndexOf(Cell cell) => cell.Y * Width + cell.X;

        public Cell CellAt(int index) => new Cell(index % Width, index / Width);

        public bool Has(Cell cell) => (uint)cell.X < (uint)Width && (uint)cell.Y < (uint)Height;

        public Cell ClampCell(Cell cell) =>
            new Cell(Math.Clamp(cell.X, 0, Width - 1), Math.Clamp(cell.Y, 0, Height - 1));

        /// <summary>A position on the map's far edge is kept inside its last cell.</summary>
        public Point ClampPoint(Point point) =>
            new Point(Clamp(point.X, 0, Width - 1e-6), Clamp(point.Y, 0, Height - 1e-6));
    }
}
