using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>What it takes to get through a closed door's cell. With no keys at all, as null, nobody can.</summary>
    readonly struct Latch
    {
        public readonly string[] Keys;
        public readonly int Cost;

        public Latch(string[] keys, int cost) => (Keys, Cost) = (keys, cost);
    }

    /// <summary>The parts of the map that change in a run, by cell index.</summary>
    sealed class Conditions
    {
        public readonly Dictionary<int, Latch> ClosedDoors = new Dictionary<int, Latch>();

        /// <summary>Cells that have become the floor terrain.</summary>
        public readonly HashSet<int> Destroyed = new HashSet<int>();

        /// <summary>What hazard clouds add to a cell's cost.</summary>
        public readonly Dictionary<int, int> AddedCost = new Dictionary<int, int>();

        /// <summary>What lamps add to the light layer.</summary>
        public readonly Dictionary<int, int> Lamplight = new Dictionary<int, int>();
        public readonly HashSet<Link> DisabledLinks = new HashSet<Link>();

        /// <summary>Whether someone can open one of the closed doors.</summary>
        public bool HasLatches;

        readonly Level level;

        public Conditions(Level level) => this.level = level;

        public TerrainEntry TerrainAt(int cell) =>
            Destroyed.Count > 0 && Destroyed.Contains(cell) ? level.Floor : level.Data.terrains[level.Terrain[cell]];

        public int LamplightAt(int cell) =>
            Lamplight.Count > 0 && Lamplight.TryGetValue(cell, out int light) ? light : 0;

        /// <summary>Lists every cell that is not as the level has it.</summary>
        public void AddCellsTo(List<int> cells)
        {
            foreach (var entry in ClosedDoors)
                cells.Add(entry.Key);
            foreach (int cell in Destroyed)
                cells.Add(cell);
            foreach (var entry in AddedCost)
                cells.Add(entry.Key);
            foreach (var entry in Lamplight)
                cells.Add(entry.Key);
        }

        /// <summary>Takes over how the doors, links and walls stand, and leaves the costs and the light to be added.</summary>
        public void Follow(World world)
        {
            ClosedDoors.Clear();
            Destroyed.Clear();
            AddedCost.Clear();
            Lamplight.Clear();
            DisabledLinks.Clear();
            foreach (var cell in world.Destroyed)
                Destroyed.Add(level.IndexOf(cell));
            foreach (var door in level.Doors.All)
                if (!world.IsDoorOpen(door))
                    Close(door, door.KeyFor(world.OpensFor(door)));
            foreach (var link in level.Links.All)
                if (!world.IsLinkEnabled(link))
                    DisabledLinks.Add(link);
            HasLatches = ClosedDoors.Values.Any(latch => latch.Keys != null);
        }

        void Close(Door door, string key)
        {
            foreach (int cell in door.CellsCovered().Where(level.Has).Select(level.IndexOf))
            {
                // Where doors overlap, each of them has to be opened.
                if (!ClosedDoors.TryGetValue(cell, out var other))
                    other = new Latch(Array.Empty<string>(), 0);
                ClosedDoors[cell] =
                    key == null || other.Keys == null
                        ? default
                        : new Latch(other.Keys.Append(key).ToArray(), other.Cost + door.Data.cost);
            }
        }
    }
}
