using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket
{
    /// <summary>The editor's routes, for one profile.</summary>
    public sealed class Router
    {
        public readonly CostGrid Grid;

        readonly Stage stage;

        internal Router(CostGrid grid) => (Grid, stage) = (grid, grid.Level.Stage);

        public bool CanReach(Cell from, Cell to) => Grid.Routes.CanWalkTo(stage.In(from), stage.In(to));

        public Route FindRoute(Cell from, Cell to)
        {
            var found = Grid.Routes.RouteTo(stage.In(from), stage.In(to));
            var route = new Route { Status = found.Status, Cost = found.Cost };
            route.Steps.AddRange(stage.StepsOf(found.Cells, found.ArrivesBy));
            return route;
        }

        /// <summary>The points that an NPC walks: the smoothed route, unless the profile turns smoothing off.</summary>
        public List<RouteStep> PointsOf(Route route) =>
            Grid.Profile.smooth ? Smoothing.Smooth(Grid, route) : route.Steps;

        /// <summary>Of the free points, the cheapest to reach that protects, or null. A tie goes to the smallest id.</summary>
        public CoverPointData ChooseCover(Cell from, GridPoint threat, IEnumerable<CoverPointData> freePoints) =>
            freePoints
                .Where(cover => Grid.Level.Sight.Protects(cover, threat) && CanReach(from, cover.cell))
                .OrderBy(cover => Grid.Routes.RouteTo(stage.In(from), stage.In(cover.cell)).Cost)
                .ThenBy(cover => cover.id, StringComparer.Ordinal)
                .FirstOrDefault();

        /// <summary>With no cover: the cell furthest from the threat, within 8 steps of which none leads nearer to it.</summary>
        public Cell FleeCell(Cell from, GridPoint threat) =>
            stage.Level.Exported(stage.Cover.FleeCell(null, Grid.Routes.Grid, stage.In(from), stage.In(threat)));
    }
}
