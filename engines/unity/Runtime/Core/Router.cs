using System.Collections.Generic;

namespace Picket
{
    /// <summary>The editor's routes, for one profile.</summary>
    public sealed class Router
    {
        public readonly CostGrid Grid;

        readonly Search search;
        readonly Regions regions;

        internal Router(CostGrid grid, Search search) => (Grid, this.search, regions) = (grid, search, new Regions(grid));

        public bool CanReach(Cell from, Cell to)
        {
            if (!Grid.IsOpen(from)) return false;
            regions.StartFrom(from);
            return regions.Reaches(to);
        }

        public Route FindRoute(Cell from, Cell to)
        {
            var route = new Route();
            if (!Grid.IsOpen(from) || !Grid.Level.Contains(to)) return route;
            bool arrives = CanReach(from, to);
            route.Status = arrives ? RouteStatus.Complete : Grid.IsOpen(to) ? RouteStatus.Partial : RouteStatus.Snapped;
            route.Cost = search.Run(Grid, from, arrives ? to : Cheapest(from, regions.NearestTo(to)));
            search.Walk(route.Steps);
            return route;
        }

        /// <summary>The points that an NPC walks: the smoothed route, unless the profile turns smoothing off.</summary>
        public List<RouteStep> PointsOf(Route route) => Grid.Profile.smooth ? Smoothing.Smooth(Grid, route) : route.Steps;

        /// <summary>Of the free points, the cheapest to reach that protects, or null. A tie goes to the smallest id.</summary>
        public CoverPointData ChooseCover(Cell from, GridPoint threat, IEnumerable<CoverPointData> freePoints)
        {
            CoverPointData best = null;
            long lowest = Search.Unreached;
            foreach (var cover in freePoints)
            {
                if (!Grid.Level.Sight.Protects(cover, threat) || !CanReach(from, cover.cell)) continue;
                long cost = search.Run(Grid, from, cover.cell);
                if (cost < lowest || (cost == lowest && string.CompareOrdinal(cover.id, best.id) < 0))
                    (best, lowest) = (cover, cost);
            }
            return best;
        }

        /// <summary>With no cover: the cell furthest from the threat, within 8 steps of which none leads nearer to it.</summary>
        public Cell FleeCell(Cell from, GridPoint threat)
        {
            if (!Grid.IsOpen(from)) return from;
            double Gap(Cell cell) => cell.Centre.DistanceTo(threat);
            var furthest = from;
            var seen = new HashSet<Cell> { from };
            var pending = new Queue<(Cell, int)>();
            for (pending.Enqueue((from, 0)); pending.Count > 0;)
            {
                var (cell, steps) = pending.Dequeue();
                if (Gap(cell) > Gap(furthest) + Geometry.Epsilon) furthest = cell;
                for (int step = 0; step < 8 && steps < 8; step++)
                {
                    var next = Geometry.Step(cell, step);
                    if (Grid.CanStep(cell, step) && Gap(next) >= Gap(cell) - Geometry.Epsilon && seen.Add(next))
                        pending.Enqueue((next, steps + 1));
                }
            }
            return furthest;
        }

        Cell Cheapest(Cell from, List<Cell> candidates)
        {
            var (best, lowest) = (candidates[0], Search.Unreached);
            if (candidates.Count == 1) return best;
            foreach (var cell in candidates)
            {
                long cost = search.Run(Grid, from, cell);
                if (cost < lowest) (best, lowest) = (cell, cost);
            }
            return best;
        }
    }
}
