using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Clearance
    {
        /// <summary>
        /// Whether a body of this radius, at most half a cell, can go straight from one point to the other, given that it
        /// fits at both. A line that enters no blocked cell comes nearest to one at a corner, so corners are all it checks.
        /// </summary>
        public static bool IsLineClear(CostGrid grid, Point from, Point to, double radius)
        {
            double limit = (radius - Epsilon) * (radius - Epsilon);
            var line = new Trace(from, to);
            do
            {
                if (!grid.IsOpen(line.X, line.Y))
                    return false;
                if (grid.Moves[line.Y * grid.Width + line.X] == 255)
                    continue;
                for (int corner = 0; corner < 4; corner++)
                {
                    int x = line.X + (corner & 1),
                        y = line.Y + (corner >> 1);
                    if (IsCornerOfWall(grid, x, y) && SquaredGapToSegment(new Point(x, y), from, to) < limit)
                        return false;
                }
            } while (line.MoveNext());
            return true;
        }

        static bool IsCornerOfWall(CostGrid grid, int x, int y) =>
            !(grid.IsOpen(x, y) && grid.IsOpen(x - 1, y) && grid.IsOpen(x, y - 1) && grid.IsOpen(x - 1, y - 1));

        static double SquaredGapToSegment(Point point, Point from, Point to)
        {
            var line = to - from;
            double squaredLength = line.Dot(line);
            var gap =
                from + line * (squaredLength == 0 ? 0 : Clamp((point - from).Dot(line) / squaredLength, 0, 1)) - point;
            return gap.Dot(gap);
        }
    }
}
