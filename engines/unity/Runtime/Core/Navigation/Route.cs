using System;
using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    sealed class Route
    {
        public static readonly Route Invalid = new Route(
            RouteStatus.Invalid,
            0,
            Array.Empty<Cell>(),
            Array.Empty<Link>()
        );

        public readonly RouteStatus Status;
        public readonly long Cost;
        public readonly Cell[] Cells;

        /// <summary>For each cell, the link that leads to it from the one before, if any.</summary>
        public readonly Link[] ArrivesBy;

        public Route(RouteStatus status, long cost, Cell[] cells, Link[] arrivesBy) =>
            (Status, Cost, Cells, ArrivesBy) = (status, cost, cells, arrivesBy);

        /// <summary>Whether a link leads on from the cell at this step.</summary>
        public bool IsLinked(int step) => step + 1 < Cells.Length && ArrivesBy[step + 1] != null;
    }

    /// <summary>A route as an NPC walks it: straight from point to point, except through a link.</summary>
    sealed class Path
    {
        public readonly Route Route;
        public readonly Cell[] Points;
        public readonly Link[] ArrivesBy;

        /// <summary>Its gates, and the grid that they were found on.</summary>
        public (CostGrid Grid, int Revision, List<Gate> Gates) Known;

        public Path(Route route)
            : this(route, route.Cells, route.ArrivesBy) { }

        public Path(Route route, Cell[] points, Link[] arrivesBy) =>
            (Route, Points, ArrivesBy) = (route, points, arrivesBy);

        /// <summary>Null past the last point too.</summary>
        public Link LinkInto(int point) => point < Points.Length ? ArrivesBy[point] : null;
    }
}
