using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>Routes on one cost grid. All changes to the grid go through here, which keeps what is remembered true.</summary>
    sealed class Router
    {
        const int MostCached = 8192;

        public readonly CostGrid Grid;
        public readonly ProfileData Profile;

        readonly CellCost cost;
        readonly Conditions conditions;
        readonly Search search;
        readonly Regions regions;
        readonly SharedField field;
        readonly Dictionary<long, (Route Route, Path Path)> cache = new Dictionary<long, (Route, Path)>();

        public Router(Size size, Conditions conditions, CellCost cost, Search search)
        {
            (this.conditions, this.cost, this.search, Profile) = (
                conditions,
                cost,
                search,
                cost.Traveller.Profile.Data
            );
            Grid = new CostGrid(size, cost);
            (regions, field) = (new Regions(Grid), new SharedField(Grid));
        }

        public bool CanWalkTo(Cell from, Cell to) =>
            Grid.IsOpen(from) && Grid.IsOpen(to) && regions.CanReach(Grid.IndexOf(from), Grid.IndexOf(to));

        public Route RouteTo(Cell from, Cell to)
        {
            if (!Grid.IsOpen(from) || !Grid.Has(to))
                return Route.Invalid;
            if (cache.TryGetValue(KeyOf(from, to), out var known))
                return known.Route;
            if (cache.Count >= MostCached)
                cache.Clear();
            return (cache[KeyOf(from, to)] = (FindRoute(Grid.IndexOf(from), Grid.IndexOf(to)), null)).Route;
        }

        /// <summary>The route as an NPC walks it: smoothed, unless the profile turns that off.</summary>
        public Path PathTo(Cell from, Cell to)
        {
            var route = RouteTo(from, to);
            if (route == Route.Invalid)
                return new Path(route);
            var path = cache[KeyOf(from, to)].Path ?? (Profile.smooth ? Smooth(route) : new Path(route));
            cache[KeyOf(from, to)] = (route, path);
            return path;
        }

        public Path Smooth(Route route) => new Smoothing(Grid, conditions, Profile, route).Path();

        /// <summary>Gives each of the cells its new cost. A change of terrain can alter smoothing without altering a cost.</summary>
        public void Update(List<int> cells, bool hasTerrainChanged)
        {
            int revision = Grid.Revision;
            foreach (int cell in cells)
            {
                byte before = Grid.Costs[cell],
                    after = cost.Of(cell);
                if (before == after)
                    continue;
                Grid.SetCost(cell, after);
                regions.IsStale |= before == 0 || after == 0;
            }
            var jumps = cost.UsableJumps(Grid);
            bool jumpsDiffer = !jumps.Select(jump => jump.Link).SequenceEqual(Grid.Jumps.Select(jump => jump.Link));
            if (jumpsDiffer)
                Grid.SetJumps(jumps);
            regions.IsStale |= jumpsDiffer;
            if (revision == Grid.Revision && !jumpsDiffer && !hasTerrainChanged)
                return;
            cache.Clear();
            field.Forget();
        }

        long KeyOf(Cell from, Cell to) => (long)Grid.IndexOf(from) * Grid.CellCount + Grid.IndexOf(to);

        Route FindRoute(int start, int goal)
        {
            bool arrives = regions.CanReach(start, goal);
            var found = arrives ? field.For(goal) : null;
            if (found != null)
                found.ExtendTo(start);
            else
                (found = search).Run(
                    Grid,
                    start,
                    arrives ? goal : Cheapest(start, regions.NearestTo(start, Grid.CellAt(goal)))
                );
            return found.Walk(
                start,
                arrives ? RouteStatus.Complete
                    : Grid.Costs[goal] == 0 ? RouteStatus.Snapped
                    : RouteStatus.Partial
            );
        }

        int Cheapest(int start, List<int> ends) =>
            ends.Count == 1 ? ends[0] : ends.OrderBy(end => search.Run(Grid, start, end)).First();
    }
}
