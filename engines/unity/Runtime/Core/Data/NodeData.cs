using System;

namespace Picket
{
    [Serializable]
    public class NodeData
    {
        public string id;
        public string type;
        public string ownId;
        public string name;
        public int[] children;
        public ParameterData[] parameters;

        /// <summary>A number, or 1 or 0 for a switch.</summary>
        public double Number(string parameter) => Find(parameter).number;

        /// <summary>A choice, or the id of a profile or zone.</summary>
        public string Text(string parameter) => Find(parameter).text;

        ParameterData Find(string parameter)
        {
            foreach (var candidate in parameters)
                if (candidate.name == parameter)
                    return candidate;
            throw new ArgumentException($"A {type} node has no parameter \"{parameter}\".");
        }
    }
}
