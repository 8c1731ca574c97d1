using System;

// Fields are named as in the `unity` export, which is how JsonUtility finds them.
namespace Picket
{
    [Serializable]
    public class NamedData
    {
        public string id;
        public string name;
        public PropertyData[] properties;
    }

    [Serializable]
    public class PlacedData : NamedData
    {
        public Cell cell;
        public WorldPoint world;
    }

    [Serializable]
    public class PlaceData
    {
        public Cell cell;
        public WorldPoint world;
    }

    [Serializable]
    public class LinkData : NamedData
    {
        public string type;
        public bool bothWays;
        public int cost;
        public double seconds;
        public string ability;
        public bool enabled;
        public PlaceData from;
        public PlaceData to;
        public string[] tags;
    }

    [Serializable]
    public class DoorData : PlacedData
    {
        public bool open;
        public string opensFor = "nobody";
        public string key;
        public double seconds = 0.5;
        public int cost = 2;
        public double closesAfter;
        public int width;
        public int height;
        public string[] tags;
    }

    [Serializable]
    public class ZoneData : PlacedData
    {
        public int width;
        public int height;
        public string color;
        public string[] tags;
        public string setOffBy;
        public bool once;
        public EffectData[] onEnter;
        public EffectData[] onLeave;
    }

    [Serializable]
    public class MarkerData : PlacedData
    {
        public string role;
    }

    [Serializable]
    public class CoverPointData : PlacedData
    {
        public int facing;
        public WorldPoint direction;
        public int arc;
    }

    [Serializable]
    public class PatrolRouteData : NamedData
    {
        public string mode;
        public WaypointData[] waypoints;
        public LegData[] legs;
    }

    [Serializable]
    public class WaypointData : PlaceData
    {
        public double wait;
        public bool hasFacing;
        public int facing;
        public WorldPoint direction;
        public int sweep;
        public string meeting;
        public double meetingLimit;
        public EffectData[] effects;
    }

    [Serializable]
    public class LegData
    {
        public string profileId;
        public int from;
        public int to;
        public string status;
        public long cost;
        public double speed;
        public double seconds;
        public Cell[] cells;
        public LegPointData[] points;
    }

    [Serializable]
    public class LegPointData : PlaceData
    {
        public string linkId;
    }

    [Serializable]
    public class NpcData : PlacedData
    {
        public int facing;
        public WorldPoint direction;
        public string profileId;
        public string routeId;
        public string treeId;
        public int startWaypoint;
        public double speed;
        public double turnRate;
        public double health;
        public double sightRange;
        public int sightAngle;
        public double loseSightRange;
        public double detectionSeconds;
        public double memorySeconds;
        public string typeId;
        public string team;
        public double nearRange;
        public int hearingPercent = 100;
        public bool inReserve;
        public string[] tags;
    }
}
