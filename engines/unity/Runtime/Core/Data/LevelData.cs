using System;

// Fields are named as in the `unity` export, which is how JsonUtility finds them.
namespace Picket
{
    [Serializable]
    public class LevelData
    {
        public string format;
        public int formatVersion;
        public string[] needs;
        public string name;
        public int width;
        public int height;
        public double cellSize;
        public WorldPoint origin;
        public AxesData axes;
        public SettingsData settings;
        public PropertyData[] properties;
        public ObjectiveData[] objectives;
        public TerrainEntry[] terrains;
        public int[] terrain;
        public LayerData[] layers;
        public ProfileData[] profiles;
        public NpcTypeData[] npcTypes;
        public LinkData[] links;
        public DoorData[] doors;
        public ZoneData[] zones;
        public MarkerData[] markers;
        public CoverPointData[] coverPoints;
        public PatrolRouteData[] patrolRoutes;
        public NpcData[] npcs;
        public TreeData[] trees;
        public PropTypeData[] propTypes;
        public PropData[] props;
        public LampData[] lamps;
        public VariableData[] variables;
        public OwnNodeData[] ownNodes;
        public PlaceChoiceData[] placeChoices;
        public SelfTestData[] selfTests;

        /// <summary>As Game.FromWorld, for a game that has yet to start.</summary>
        public Runtime.Point FromWorld(Runtime.Point world) =>
            new Runtime.Point((world.X - origin.x) / cellSize, height - (world.Y - origin.z) / cellSize);
    }

    /// <summary>One step of the mission: `reach` a marker, `enter` a zone, `use` a prop or `takeDown` an NPC.</summary>
    [Serializable]
    public class ObjectiveData
    {
        public string type;
        public string targetId;
    }

    /// <summary>A scenario as JSON, with the hash that the editor has after so many ticks of it.</summary>
    [Serializable]
    public class SelfTestData
    {
        public string name;
        public string scenario;
        public int ticks;
        public string hash;
    }

    [Serializable]
    public class AxesData
    {
        public string cells;
        public string world;
        public string angles;
    }

    [Serializable]
    public class SettingsData
    {
        public string floorTerrainId;
        public string lightLayerId;
        public int darkSightPercent;
        public double catchDistance;
        public double replanSeconds;
        public int lookAheadCells;
        public double chaseReplanSeconds;
        public double playerWalkSpeed;
        public double playerRunSpeed;
        public double playerCrouchSpeed;
        public double runLoudness;
        public bool hazardsHurtPlayer;
        public double throwRange = 8;
        public double throwLoudness = 7;
    }

    [Serializable]
    public class PropertyData
    {
        public string name;
        public string type;
        public string value;
    }

    [Serializable]
    public class TerrainEntry
    {
        public string id;
        public string name;
        public string symbol;
        public string color;
        public int cost;
        public bool blocked;
        public bool blocksSight;
        public bool flat;
        public bool destructible;
        public int speedPercent;
        public string ability;
        public double damagePerSecond;
    }

    [Serializable]
    public class LayerData
    {
        public string id;
        public string name;
        public string color;
        public int[] values;
    }

    [Serializable]
    public class ProfileData
    {
        public string id;
        public string name;
        public int neighbours;
        public string[] abilities;
        public double radius;
        public bool smooth;
        public int smoothTolerancePercent;
        public TerrainCostData[] terrainCosts;
        public LayerWeightData[] layerWeights;
        public int[] costs;
    }

    [Serializable]
    public class TerrainCostData
    {
        public string terrainId;
        public int cost;
    }

    [Serializable]
    public class LayerWeightData
    {
        public string layerId;
        public int percent;
    }

    /// <summary>A kind of enemy. Each NPC has its own values spelled out, so a game needs this only to pick a prefab.</summary>
    [Serializable]
    public class NpcTypeData : NamedData
    {
        public string icon;
        public string color;
        public string profileId;
        public string treeId;
        public double speed;
        public double turnRate;
        public double health;
        public double sightRange;
        public int sightAngle;
        public double loseSightRange;
        public double detectionSeconds;
        public double memorySeconds;
        public string team;
        public double nearRange;
        public int hearingPercent;
    }

    [Serializable]
    public class TreeData
    {
        public string id;
        public string name;
        public NodeData[] nodes;
    }

    [Serializable]
    public class ParameterData : OperandData
    {
        public string name;
    }
}
