using System;
using System.Collections.Generic;
using System.Linq;
using Sim = Picket.Runtime.Core;

namespace Picket
{
    /// <summary>A level's map, for a game that wants routes and sight lines, or steps its guards itself. Use it from one thread.</summary>
    public sealed class Level
    {
        public readonly LevelData Data;
        public readonly Sight Sight;

        internal readonly Stage Stage;
        readonly Dictionary<ProfileData, Router> routers = new Dictionary<ProfileData, Router>();
        readonly int firstRevision;

        public Level(LevelData data)
        {
            (Data, Stage) = (data, new Stage(data));
            (Sight, firstRevision) = (new Sight(Stage), Stage.MapRevision);
        }

        /// <summary>Grows whenever a route may have changed.</summary>
        public int Revision => Stage.Refreshed().MapRevision - firstRevision;

        public bool Contains(Cell cell) => cell.x >= 0 && cell.y >= 0 && cell.x < Data.width && cell.y < Data.height;

        public Cell CellAt(int index) => new Cell(index % Data.width, index / Data.width);

        public int IndexOf(Cell cell) =>
            Contains(cell) ? cell.y * Data.width + cell.x : throw new ArgumentException($"Cell {cell} is off the map.");

        public WorldPoint ToWorld(GridPoint point) =>
            new WorldPoint
            {
                x = Data.origin.x + point.x * Data.cellSize,
                y = Data.origin.y,
                z = Data.origin.z + point.y * Data.cellSize,
            };

        public GridPoint ToGrid(double worldX, double worldZ) =>
            new GridPoint((worldX - Data.origin.x) / Data.cellSize, (worldZ - Data.origin.z) / Data.cellSize);

        public TerrainEntry TerrainAt(Cell cell) => Stage.Navigator.Conditions.TerrainAt(IndexOnStage(cell));

        public bool HasClosedDoor(Cell cell) =>
            Contains(cell) && Stage.Refreshed().Navigator.Conditions.ClosedDoors.ContainsKey(IndexOnStage(cell));

        public bool IsEnabled(LinkData link) =>
            Stage.Level.Links[link.id] is not Sim.Link known || Stage.IsLinkEnabled(known);

        public int AddedCostAt(Cell cell) =>
            Contains(cell) ? Stage.AddedCosts.GetValueOrDefault(IndexOnStage(cell)) : 0;

        /// <summary>Null for an NPC with no type.</summary>
        public NpcTypeData TypeOf(NpcData npc) => Stage.Level.NpcTypes[npc.typeId]?.Data;

        /// <summary>Routes for a profile, by its id or name. With neither, for the level's default.</summary>
        public Router RouterFor(string profile = null)
        {
            var profiles = Stage.Level.Profiles;
            var found = string.IsNullOrEmpty(profile)
                ? Stage.Level.DefaultProfile
                : profiles[profile] ?? profiles.All.Find(each => each.Name == profile);
            if (found == null)
                throw new ArgumentException($"The level has no profile \"{profile}\".");
            return routers.TryGetValue(found.Data, out var router)
                ? router
                : routers[found.Data] = new Router(new CostGrid(this, found));
        }

        public void SetTerrain(Cell cell, string terrainId)
        {
            int terrain = Array.FindIndex(Data.terrains, entry => entry.id == terrainId),
                index = IndexOnStage(cell);
            if (terrain < 0)
                throw new ArgumentException($"The level has no terrain \"{terrainId}\".");
            Stage.Level.Terrain[index] = (byte)terrain;
            Stage.Destroyed.Remove(Stage.In(cell));
            Stage.Navigator.Conditions.Destroyed.Remove(index);
            Stage.Sight.Refresh(index);
            Stage.Navigator.Refresh(new List<int> { index }, true);
            Stage.IsStale = true;
        }

        /// <summary>Turns a destructible cell into the floor terrain.</summary>
        public void Destroy(Cell cell)
        {
            if (TerrainAt(cell).destructible)
                SetTerrain(cell, Stage.Level.Floor.id);
        }

        /// <summary>Opens or closes the door that covers the cell. Any other cell can be closed too.</summary>
        public void SetDoorOpen(Cell cell, bool open)
        {
            int index = IndexOnStage(cell);
            var doors = Stage.Level.Doors.All.FindAll(door => door.Covers(Stage.In(cell)));
            if (doors.Count == 0)
                Stage.IsStale |= open ? Stage.Closed.Remove(index) : Stage.Closed.Add(index);
            foreach (var door in doors.Where(door => Stage.IsDoorOpen(door) != open))
            {
                Sim.Doors.SetDoor(Stage, door, open);
                Stage.IsStale = true;
            }
        }

        /// <summary>What a hazard adds to a cell's cost, from 0 to 255.</summary>
        public void SetAddedCost(Cell cell, int cost) =>
            (Stage.AddedCosts[IndexOnStage(cell)], Stage.IsStale) = (Math.Clamp(cost, 0, 255), true);

        public void SetLinkEnabled(string linkId, bool enabled)
        {
            if (Stage.Level.Links[linkId] is Sim.Link link && Stage.IsLinkEnabled(link) != enabled)
                (Stage.LinksEnabled[linkId], Stage.IsStale) = (enabled, true);
        }

        int IndexOnStage(Cell cell) => Stage.Level.IndexOf(Stage.In(CellAt(IndexOf(cell))));
    }
}
