using System.Collections.Generic;

namespace Picket
{
    /// <summary>Snapped: the goal is blocked. Partial: it is cut off. Both end at the nearest reachable cell.</summary>
    public enum RouteStatus
    {
        Invalid,
        Complete,
        Snapped,
        Partial,
    }

    public readonly struct RouteStep
    {
        public readonly Cell Cell;
        public readonly TerrainEntry Terrain;

        /// <summary>The link that leads here from the step before, or null.</summary>
        public readonly LinkData Link;

        public RouteStep(Cell cell, TerrainEntry terrain, LinkData link) =>
            (Cell, Terrain, Link) = (cell, terrain, link);

        /// <summary>What it takes to get here, such as "climb". Empty for nothing.</summary>
        public string Ability => Link != null && Link.ability != "" ? Link.ability : Terrain.ability;
    }

    public sealed class Route
    {
        public RouteStatus Status;
        public long Cost;
        public readonly List<RouteStep> Steps = new List<RouteStep>();
    }
}
