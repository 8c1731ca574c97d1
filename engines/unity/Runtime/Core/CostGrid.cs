using System;
using System.Collections.Generic;

namespace Picket
{
    /// <summary>One direction of a link.</summary>
    readonly struct Jump
    {
        public readonly LinkData Link;
        public readonly Cell From, To;

        public Jump(LinkData link, Cell from, Cell to) => (Link, From, To) = (link, from, to);
    }

    /// <summary>The map as one profile meets it.</summary>
    public sealed class CostGrid
    {
        public readonly Level Level;
        public readonly ProfileData Profile;

        readonly byte[] costs;
        readonly int[][] weighedLayers;
        readonly List<Jump> jumps = new List<Jump>();
        int jumpsRevision = -1;

        internal CostGrid(Level level, ProfileData profile)
        {
            (Level, Profile) = (level, profile);
            weighedLayers = Array.ConvertAll(profile.layerWeights,
                weight => Array.Find(level.Data.layers, layer => layer.id == weight.layerId).values);
            costs = new byte[level.Data.terrain.Length];
            for (int index = 0; index < costs.Length; index++) Refresh(level.CellAt(index));
        }

        /// <summary>From 1 to 255, or 0 for a cell that is blocked or off the map.</summary>
        public int CostAt(Cell cell) => Level.Contains(cell) ? costs[cell.y * Level.Data.width + cell.x] : 0;

        public bool IsOpen(Cell cell) => CostAt(cell) > 0;

        /// <summary>Whether a step may be taken from an open cell. It is as legal one way as the other.</summary>
        internal bool CanStep(Cell cell, int step)
        {
            var next = Geometry.Step(cell, step);
            if (step >= Profile.neighbours || !IsOpen(next)) return false;
            return step < 4 || (IsOpen(new Cell(next.x, cell.y)) && IsOpen(new Cell(cell.x, next.y)));
        }

        internal int EntryCost(Cell cell, int step) => (step < 4 ? 10 : 14) * CostAt(cell);

        /// <summary>The link directions that can be taken now, in order of id.</summary>
        internal List<Jump> Jumps
        {
            get
            {
                if (jumpsRevision == Level.Revision) return jumps;
                jumpsRevision = Level.Revision;
                jumps.Clear();
                foreach (var link in Level.Data.links)
                {
                    Cell from = link.from.cell, to = link.to.cell;
                    if (!Level.IsEnabled(link) || !Has(link.ability) || !IsOpen(from) || !IsOpen(to)) continue;
                    jumps.Add(new Jump(link, from, to));
                    if (link.bothWays) jumps.Add(new Jump(link, to, from));
                }
                return jumps;
            }
        }

        internal void Refresh(Cell cell) => costs[Level.IndexOf(cell)] = (byte)FinalCost(cell);

        bool Has(string ability) => ability == "" || Array.IndexOf(Profile.abilities, ability) >= 0;

        int FinalCost(Cell cell)
        {
            var terrain = Level.TerrainAt(cell);
            int cost = terrain.blocked ? 0 : terrain.cost;
            foreach (var entry in Profile.terrainCosts)
                if (entry.terrainId == terrain.id) cost = entry.cost;
            if (cost == 0 || !Has(terrain.ability) || Level.HasClosedDoor(cell)) return 0;
            int sum = 0;
            for (int layer = 0; layer < weighedLayers.Length; layer++)
                sum += Profile.layerWeights[layer].percent * weighedLayers[layer][Level.IndexOf(cell)];
            return Math.Min(255, Math.Clamp(cost + sum / 100, 1, 255) + Level.AddedCostAt(cell));
        }
    }
}
