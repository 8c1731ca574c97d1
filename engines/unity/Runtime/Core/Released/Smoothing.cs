using System;
using System.Collections.Generic;
using Sim = Picket.Runtime.Core;

namespace Picket
{
    public static class Smoothing
    {
        /// <summary>From each kept point, extends along the route until a line fails, and keeps the point before it.</summary>
        public static List<RouteStep> Smooth(CostGrid grid, Route route)
        {
            var (stage, steps) = (grid.Level.Stage, route.Steps.ToArray());
            var links = Array.ConvertAll(steps, step => stage.Level.Links[step.Link?.id]);
            var path = grid.Routes.Smooth(
                new Sim.Route(route.Status, route.Cost, Array.ConvertAll(steps, step => stage.In(step.Cell)), links)
            );
            return stage.StepsOf(path.Points, path.ArrivesBy);
        }

        /// <summary>Whether the profile's body can go straight between two points, given that it fits at both.</summary>
        public static bool IsLineClear(CostGrid grid, GridPoint from, GridPoint to) =>
            Sim.Clearance.IsLineClear(
                grid.Routes.Grid,
                grid.Level.Stage.In(from),
                grid.Level.Stage.In(to),
                grid.Profile.radius
            );
    }
}
