using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    sealed class Cloud
    {
        /// <summary>Those that it fills, by index.</summary>
        public readonly HashSet<int> Cells = new HashSet<int>();
        public Point At;
        public bool IsSmoke;
        public double Radius,
            DamagePerSecond;
        public int Serial,
            EndsAt,
            Cost;

        public double GapTo(Point point) => At.DistanceTo(point) - Radius;

        /// <summary>It spreads side by side, and never into a wall or a closed door, to the cells whose centres are within its radius.</summary>
        public void SpreadIn(SightGrid walls)
        {
            var pending = new Stack<Cell>();
            Cells.Clear();
            if (walls.Has(At.Cell) && Cells.Add(walls.IndexOf(At.Cell)))
                pending.Push(At.Cell);
            while (pending.TryPop(out var cell))
                for (int step = 0; step < 4; step++)
                {
                    var next = cell.Step(step);
                    bool isWithin = walls.Has(next) && At.DistanceTo(next.Centre) <= Radius + Epsilon;
                    if (isWithin && !walls.IsWall(next) && Cells.Add(walls.IndexOf(next)))
                        pending.Push(next);
                }
        }

        public static Cloud NearestSmoke(List<Cloud> clouds, Point point)
        {
            Cloud nearest = null;
            foreach (var cloud in clouds)
                if (cloud.IsSmoke && (nearest == null || cloud.GapTo(point) < nearest.GapTo(point)))
                    nearest = cloud;
            return nearest;
        }
    }
}
