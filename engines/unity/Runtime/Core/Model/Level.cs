using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>The level that an export for Unity was made from, in the editor's axes.</summary>
    sealed class Level : Size
    {
        public readonly LevelData Data;
        public readonly SettingsData Settings;

        /// <summary>For each cell, the place of its terrain in the palette.</summary>
        public readonly byte[] Terrain;
        public readonly TerrainEntry Floor;
        public readonly Dictionary<string, byte[]> Layers;

        /// <summary>Null where the level has no light layer.</summary>
        public readonly byte[] Light;
        public readonly Table<Profile> Profiles;
        public readonly Profile DefaultProfile;
        public readonly Table<Door> Doors;
        public readonly Table<Link> Links;
        public readonly Table<Lamp> Lamps;
        public readonly Table<Zone> Zones;
        public readonly Table<Prop> Props;
        public readonly Table<CoverPoint> CoverPoints;
        public readonly Table<PatrolRoute> PatrolRoutes;
        public readonly Table<Authored> Npcs;
        public readonly Table<Variable> Variables;
        public readonly Table<Definition<NpcTypeData>> NpcTypes;
        public readonly Table<Definition<PropTypeData>> PropTypes;
        public readonly Table<Definition<OwnNodeData>> OwnNodes;
        public readonly Table<Definition<PlaceChoiceData>> PlaceChoices;
        public readonly List<Zone> ReactingZones;
        public readonly List<Door> SelfClosingDoors;

        readonly Dictionary<string, FlatNode[]> flatTrees = new Dictionary<string, FlatNode[]>();

        public Level(LevelData data)
            : base(Checked(data).width, data.height)
        {
            (Data, Settings) = (data, data.settings);
            Terrain = RowsFrom("terrain", data.terrain, data.terrains.Length);
            Floor = Array.Find(data.terrains, each => each.id == Settings.floorTerrainId) ?? data.terrains[0];
            Layers = data.layers.ToDictionary(layer => layer.id, layer => RowsFrom(layer.id, layer.values, 256));
            Layers.TryGetValue(Settings.lightLayerId ?? "", out Light);
            Profiles = new Table<Profile>(data.profiles.Select((profile, index) => new Profile(profile, index)));
            DefaultProfile = Profiles[data.profiles[0].id];
            Doors = TableOf(data.doors, each => new Door(this, each));
            Links = TableOf(data.links, each => new Link(this, each));
            Lamps = TableOf(data.lamps, each => new Lamp(this, each));
            Zones = TableOf(data.zones, each => new Zone(this, each));
            Props = TableOf(data.props, each => new Prop(this, each));
            CoverPoints = TableOf(data.coverPoints, each => new CoverPoint(this, each));
            PatrolRoutes = TableOf(data.patrolRoutes, each => new PatrolRoute(this, each));
            Npcs = TableOf(data.npcs, each => new Authored(this, each));
            Variables = TableOf(data.variables, each => new Variable(each));
            (NpcTypes, PropTypes) = (Definitions(data.npcTypes), Definitions(data.propTypes));
            (OwnNodes, PlaceChoices) = (Definitions(data.ownNodes), Definitions(data.placeChoices));
            ReactingZones = Zones.All.FindAll(zone => zone.Data.onEnter?.Length > 0 || zone.Data.onLeave?.Length > 0);
            SelfClosingDoors = Doors.All.FindAll(door => door.Data.closesAfter > 0);
        }

        public static int FacingFrom(int yaw) => (yaw + 270) % 360;

        public Cell CellFrom(Picket.Cell cell) => new Cell(cell.x, Height - 1 - cell.y);

        public Picket.Cell Exported(Cell cell) => new Picket.Cell(cell.X, Height - 1 - cell.Y);

        public Profile ProfileOf(string id) => Profiles[id] ?? DefaultProfile;

        public TreeData TreeWithId(string id) => Array.Find(Data.trees, tree => tree.id == id);

        /// <summary>Empty for an NPC that has none.</summary>
        public FlatNode[] TreeOf(Authored npc)
        {
            string id = npc.Data.treeId ?? "";
            if (!flatTrees.TryGetValue(id, out var nodes))
                flatTrees[id] = nodes = FlatTree.Flatten(this, TreeWithId(id));
            return nodes;
        }

        public static void CheckFormat(string format, Func<int> version)
        {
            if (format != "picket-unity")
                throw new ArgumentException(
                    "This is not a Picket export for Unity. Export it with the target \"unity\"."
                );
            if (version() is < 1 or > 2)
                throw new ArgumentException($"The export has version {version()}. Update the Picket package.");
        }

        static LevelData Checked(LevelData data)
        {
            CheckFormat(data?.format, () => data.formatVersion);
            if (data.width < 1 || data.height < 1 || data.width > Limits.Side || data.height > Limits.Side)
                throw new ArgumentException($"The export's map must be from 1 to {Limits.Side} cells each way.");
            if (!(data.cellSize > 0))
                throw new ArgumentException("The export's cell size must be above 0.");
            if (
                data.settings == null
                || data.layers == null
                || data.trees == null
                || !(data.terrains?.Length > 0 && data.profiles?.Length > 0)
            )
                throw new ArgumentException(
                    "The export lacks its settings, terrains, layers, profiles or trees. Export the level again."
                );
            return data;
        }

        /// <summary>A table that an older export lacks is empty.</summary>
        static Table<T> TableOf<TData, T>(TData[] items, Func<TData, T> make)
            where T : Item => new Table<T>((items ?? Array.Empty<TData>()).Select(make));

        static Table<Definition<T>> Definitions<T>(T[] items)
            where T : NamedData => TableOf(items, each => new Definition<T>(each));

        byte[] RowsFrom(string grid, int[] values, int limit)
        {
            if (values?.Length != CellCount || Array.Exists(values, value => value < 0 || value >= limit))
                throw new ArgumentException(
                    $"The grid \"{grid}\" does not fit the map or its palette. Export the level again."
                );
            var cells = new byte[CellCount];
            for (int index = 0; index < cells.Length; index++)
                cells[index] = (byte)values[(Height - 1 - index / Width) * Width + index % Width];
            return cells;
        }
    }
}
