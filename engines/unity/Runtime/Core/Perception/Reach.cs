namespace Picket.Runtime.Core
{
    /// <summary>Where one stands to use a prop: on its cell, or where that is blocked, on one of the four beside it.</summary>
    struct StandingPlaces
    {
        readonly CostGrid grid;
        readonly Cell cell;
        int step;

        public StandingPlaces(CostGrid grid, Cell cell) =>
            (this.grid, this.cell, step, Current) = (grid, cell, 0, cell);

        public Cell Current { get; private set; }

        public StandingPlaces GetEnumerator() => this;

        public bool MoveNext()
        {
            if (grid.IsOpen(cell))
                return step++ == 0;
            while (step < 4)
                if (grid.IsOpen(Current = cell.Step(step++)))
                    return true;
            return false;
        }
    }
}
