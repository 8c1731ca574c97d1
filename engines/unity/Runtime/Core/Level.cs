using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket
{
    /// <summary>A level while the game runs: its map, and what has changed on it. Use it from one thread.</summary>
    public sealed class Level
    {
        public readonly LevelData Data;
        public readonly Sight Sight;

        /// <summary>Grows whenever a route may have changed.</summary>
        public int Revision { get; private set; }

        /// <summary>What the package plays of version 2: all that the Guard template uses.</summary>
        static readonly string[] Supported = { "about", "grace", "nearRange", "patience", "search", "seesBody", "suspicious", "wasHurt" };

        readonly int[] terrain;
        readonly HashSet<Cell> closedDoors = new HashSet<Cell>();
        readonly HashSet<string> disabledLinks = new HashSet<string>();
        readonly Dictionary<Cell, int> addedCosts = new Dictionary<Cell, int>();
        readonly Dictionary<ProfileData, Router> routers = new Dictionary<ProfileData, Router>();
        readonly Search search;

        public Level(LevelData data)
        {
            if (data?.format != "picket-unity")
                throw new ArgumentException("This is not a Picket export for Unity. Export it with the target \"unity\".");
            if (data.formatVersion < 1 || data.formatVersion > 2)
                throw new ArgumentException($"The export has version {data.formatVersion}. Update the Picket package.");
            string lacking = string.Join(", ", (data.needs ?? Array.Empty<string>()).Except(Supported));
            if (lacking != "") throw new ArgumentException($"The level uses what this package cannot play: {lacking}.");
            Data = data;
            terrain = (int[])data.terrain.Clone();
            search = new Search(terrain.Length);
            Sight = new Sight(this);
            foreach (var door in data.doors)
                if (!door.open) closedDoors.Add(door.cell);
            foreach (var link in data.links)
                if (!link.enabled) disabledLinks.Add(link.id);
        }

        public bool Contains(Cell cell) => cell.x >= 0 && cell.y >= 0 && cell.x < Data.width && cell.y < Data.height;
        public Cell CellAt(int index) => new Cell(index % Data.width, index / Data.width);

        public int IndexOf(Cell cell) =>
            Contains(cell) ? cell.y * Data.width + cell.x : throw new ArgumentException($"Cell {cell} is off the map.");

        public WorldPoint ToWorld(GridPoint point) => new WorldPoint
        {
            x = Data.origin.x + point.x * Data.cellSize,
            y = Data.origin.y,
            z = Data.origin.z + point.y * Data.cellSize,
        };

        public GridPoint ToGrid(double worldX, double worldZ) =>
            new GridPoint((worldX - Data.origin.x) / Data.cellSize, (worldZ - Data.origin.z) / Data.cellSize);

        public TerrainEntry TerrainAt(Cell cell) => Data.terrains[terrain[IndexOf(cell)]];
        public bool HasClosedDoor(Cell cell) => closedDoors.Contains(cell);
        public bool IsEnabled(LinkData link) => !disabledLinks.Contains(link.id);
        public int AddedCostAt(Cell cell) => addedCosts.TryGetValue(cell, out int cost) ? cost : 0;

        /// <summary>Null for an NPC with no type.</summary>
        public NpcTypeData TypeOf(NpcData npc) =>
            Array.Find(Data.npcTypes ?? Array.Empty<NpcTypeData>(), type => type.id == npc.typeId);

        /// <summary>Routes for a profile, by its id or name. With neither, for the level's default.</summary>
        public Router RouterFor(string profile = null)
        {
            var found = string.IsNullOrEmpty(profile)
                ? Data.profiles[0]
                : Array.Find(Data.profiles, entry => entry.id == profile) ?? Array.Find(Data.profiles, entry => entry.name == profile);
            if (found == null) throw new ArgumentException($"The level has no profile \"{profile}\".");
            if (!routers.TryGetValue(found, out var router))
                routers[found] = router = new Router(new CostGrid(this, found), search);
            return router;
        }

        public void SetTerrain(Cell cell, string terrainId)
        {
            int index = Array.FindIndex(Data.terrains, entry => entry.id == terrainId);
            if (index < 0) throw new ArgumentException($"The level has no terrain \"{terrainId}\".");
            terrain[IndexOf(cell)] = index;
            Refresh(cell);
        }

        /// <summary>Turns a destructible cell into the floor terrain.</summary>
        public void Destroy(Cell cell)
        {
            if (TerrainAt(cell).destructible) SetTerrain(cell, Data.settings.floorTerrainId);
        }

        public void SetDoorOpen(Cell cell, bool open)
        {
            if (open ? closedDoors.Remove(cell) : closedDoors.Add(cell)) Refresh(cell);
        }

        /// <summary>What a hazard adds to a cell's cost, from 0 to 255.</summary>
        public void SetAddedCost(Cell cell, int cost)
        {
            addedCosts[cell] = Math.Clamp(cost, 0, 255);
            Refresh(cell);
        }

        public void SetLinkEnabled(string linkId, bool enabled)
        {
            if (enabled ? disabledLinks.Remove(linkId) : disabledLinks.Add(linkId)) Revision++;
        }

        void Refresh(Cell cell)
        {
            foreach (var router in routers.Values) router.Grid.Refresh(cell);
            Revision++;
        }
    }
}
