using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Noise
    {
        const int WallLoss = 100;

        public static bool IsHeard(long loss, double loudness) => loss < loudness * 10 - Epsilon;

        /// <summary>Finds the least loss on the way to each cell where the noise is heard. It visits no other cell.</summary>
        public static void Spread(SightGrid grid, Cell source, double loudness, Frontier losses)
        {
            losses.Begin();
            if (grid.Has(source) && IsHeard(0, loudness))
                losses.Open(grid.IndexOf(source), 0, 0);
            for (int index; (index = losses.CloseNext()) >= 0; )
            {
                var cell = grid.CellAt(index);
                for (int step = 0; step < 8; step++)
                {
                    var next = cell.Step(step);
                    if (
                        !grid.Has(next)
                        || (step >= 4 && (grid.Is(next.X, cell.Y, Blocks.Wall) || grid.Is(cell.X, next.Y, Blocks.Wall)))
                    )
                        continue;
                    long loss =
                        losses[index]
                        + (
                            grid.IsWall(next) ? WallLoss
                            : step < 4 ? Cell.Straight
                            : Cell.Diagonal
                        );
                    if (IsHeard(loss, loudness) && loss < losses[grid.IndexOf(next)])
                        losses.Open(grid.IndexOf(next), loss, loss);
                }
            }
        }
    }
}
