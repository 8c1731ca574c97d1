using System;

// Fields are named as in the `unity` export, which is how JsonUtility finds them.
namespace Picket
{
    /// <summary>A value, or where one comes from.</summary>
    [Serializable]
    public class OperandData
    {
        public string kind;
        public double number;
        public string text;
    }

    [Serializable]
    public class ComparisonData
    {
        public string variableId;
        public string @is;
        public OperandData value;
    }

    /// <summary>An effect of any type. Each type sets only its own fields.</summary>
    [Serializable]
    public class EffectData
    {
        public string type;
        public OperandData place;
        public double loudness;
        public double radius;
        public double seconds;
        public int cost;
        public double damagePerSecond;
        public string npcId;
        public double amount;
        public string doorId;
        public bool open;
        public bool toggle;
        public string opensFor;
        public string linkId;
        public string lampId;
        public string propId;
        public bool enabled;
        public string variableId;
        public string how;
        public OperandData value;
        public string ability;
        public bool granted;
        public string team;
    }

    [Serializable]
    public class PropTypeData : NamedData
    {
        public string icon;
        public string color;
        public string[] tags;
        public string usedBy;
        public string ability;
        public ComparisonData condition;
        public double seconds;
        public bool once;
        public bool hides;
        public EffectData[] effects;
    }

    [Serializable]
    public class PropData : PlacedData
    {
        public int facing;
        public WorldPoint direction;
        public bool enabled;
        public string[] tags;
        public string usedBy;
        public string ability;
        public ComparisonData condition;
        public double seconds;
        public bool once;
        public bool hides;
        public EffectData[] effects;
        public string typeId;
    }

    [Serializable]
    public class LampData : PlacedData
    {
        public bool enabled;
        public double radius;
        public int brightness;
        public string[] tags;
    }

    [Serializable]
    public class VariableData : NamedData
    {
        public string scope;
        public string type;
        public OperandData value;
    }

    [Serializable]
    public class OwnParameterData
    {
        public string name;
        public string type;
        public OperandData value;
    }

    [Serializable]
    public class OwnNodeData : NamedData
    {
        public string group;
        public string description;
        public string color;
        public OwnParameterData[] parameters;
        public OperandData seconds;
        public string result;
        public EffectData[] effects;
        public string answer;
        public OperandData percent;
        public ComparisonData comparison;
    }

    [Serializable]
    public class PlaceTestData
    {
        public string measure;
        public string layerId;
        public string role;
        public double amount;
    }

    [Serializable]
    public class PlaceChoiceData : NamedData
    {
        public string among;
        public string propId;
        public int reach;
        public PlaceTestData[] tests;
    }
}
