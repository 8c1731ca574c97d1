using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>Gives the final cost of each cell for one traveller. 0 is blocked.</summary>
    sealed class CellCost
    {
        public readonly Traveller Traveller;

        readonly Level level;
        readonly Conditions conditions;
        readonly bool opensDoors;
        readonly int[] baseCosts;
        readonly int floorCost;
        readonly (byte[] Values, int Percent)[] layers;

        public CellCost(Level level, Conditions conditions, Traveller traveller, bool opensDoors)
        {
            (this.level, this.conditions, Traveller, this.opensDoors) = (level, conditions, traveller, opensDoors);
            (baseCosts, floorCost) = (Array.ConvertAll(level.Data.terrains, TerrainCost), TerrainCost(level.Floor));
            layers = traveller
                .Profile.Data.layerWeights.Where(weight => level.Layers.ContainsKey(weight.layerId))
                .Select(weight => (level.Layers[weight.layerId], weight.percent))
                .ToArray();
        }

        public byte Of(int cell)
        {
            int cost =
                conditions.Destroyed.Count > 0 && conditions.Destroyed.Contains(cell)
                    ? floorCost
                    : baseCosts[level.Terrain[cell]];
            if (cost == 0)
                return 0;
            conditions.AddedCost.TryGetValue(cell, out int added);
            if (conditions.ClosedDoors.TryGetValue(cell, out var latch))
            {
                if (!opensDoors || latch.Keys == null)
                    return 0;
                foreach (string key in latch.Keys)
                    if (!Traveller.Has(key))
                        return 0;
                added += latch.Cost;
            }
            int sum = 0;
            foreach (var (values, percent) in layers)
                sum +=
                    percent * Math.Min(255, values[cell] + (values == level.Light ? conditions.LamplightAt(cell) : 0));
            return (byte)Math.Min(255, Math.Clamp(cost + sum / 100, 1, 255) + added);
        }

        /// <summary>The link directions that it may take, in order of id.</summary>
        public List<Jump> UsableJumps(CostGrid grid)
        {
            var jumps = new List<Jump>();
            foreach (var link in level.Links.All)
            {
                bool isOpen =
                    grid.IsOpen(link.From) && grid.IsOpen(link.To) && !conditions.DisabledLinks.Contains(link);
                if (!isOpen || link.From == link.To || !Traveller.Has(link.Data.ability))
                    continue;
                jumps.Add(new Jump(link, grid.IndexOf(link.From), grid.IndexOf(link.To)));
                if (link.Data.bothWays)
                    jumps.Add(new Jump(link, grid.IndexOf(link.To), grid.IndexOf(link.From)));
            }
            return jumps;
        }

        /// <summary>An override replaces the cost and whether it is blocked, but not the need for an ability.</summary>
        int TerrainCost(TerrainEntry terrain) =>
            !Traveller.Has(terrain.ability)
                ? 0
                : Array.Find(Traveller.Profile.Data.terrainCosts, entry => entry.terrainId == terrain.id)?.cost
                    ?? (terrain.blocked ? 0 : terrain.cost);
    }
}
