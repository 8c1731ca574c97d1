using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    enum Role
    {
        Branch,
        Condition,
        Action,
        Broken,
    }

    /// <summary>A node of a tree whose subtrees have been put in place.</summary>
    sealed class FlatNode
    {
        static readonly ParameterData Absent = new ParameterData { kind = "text", text = "" };

        public readonly NodeData Data;
        public readonly int Index;
        public readonly StateKind State;

        /// <summary>The definition of an own node, and how many uses of it come earlier in the tree.</summary>
        public readonly OwnNodeData Own;
        public int Nth;
        public Role Role;
        public int[] Children;
        public Branch Branch;
        public Leaf Leaf;

        /// <summary>The profile that a moving action asks for. Null is the NPC's own.</summary>
        public Profile Profile;

        /// <summary>The parameters whose value is looked up on each tick.</summary>
        public readonly List<(Param Param, OperandData Binding)> Bindings = new List<(Param, OperandData)>();
        public readonly ParameterData Place;

        readonly double[] numbers = new double[ParamField.Count];

        public FlatNode(NodeData data, int index, OwnNodeData own)
        {
            (Data, Index, Own, State, Place) = (data, index, own, StateKind.Named(data.type), Operand(data, "place"));
            for (int param = 0; param < numbers.Length; param++)
                numbers[param] = ParamField.Of(data.type, (Param)param).Default;
            foreach (var given in own == null ? data.parameters : Array.Empty<ParameterData>())
            {
                if (!Enum.TryParse(given.name, true, out Param param) || (uint)param >= ParamField.Count)
                    continue;
                if (Values.IsBinding(given))
                    Bindings.Add((param, given));
                else
                    this[param] = given.number;
            }
        }

        public string Type => Data.type;

        /// <summary>It has been told where to head, in place of its usual goal.</summary>
        public bool HasPlace => Place.kind != "text" || Place.text != "";
        public int[] FirstMemory => Branch?.Memory ?? Leaf?.Memory ?? Array.Empty<int>();

        /// <summary>One that is bound has the value for the NPC that is thinking now.</summary>
        public double this[Param param]
        {
            get => numbers[(int)param];
            set => numbers[(int)param] = value;
        }

        public int Ticks(Param param) => ToTicks(this[param]);

        public string Text(string name) => Operand(name).text;

        public ParameterData Operand(string name) => Operand(Data, name);

        /// <summary>One that an older export lacks is an empty text.</summary>
        static ParameterData Operand(NodeData data, string name)
        {
            foreach (var given in data.parameters)
                if (given.name == name)
                    return given;
            return Absent;
        }
    }

    sealed class FlatTree
    {
        readonly Level level;
        readonly List<FlatNode> nodes = new List<FlatNode>();
        int room = Limits.SubtreeNodes;

        FlatTree(Level level) => this.level = level;

        /// <summary>In reading order, the root first. With no level, subtrees and own nodes are broken.</summary>
        public static FlatNode[] Flatten(Level level, TreeData top)
        {
            var flat = new FlatTree(level);
            if (top != null)
                flat.Add(0, new List<TreeData> { top });
            return flat.nodes.ToArray();
        }

        /// <param name="trees">Those that the node is inside, its own last.</param>
        int Add(int place, List<TreeData> trees)
        {
            var data = trees[trees.Count - 1].nodes[place];
            var own = level?.OwnNodes[data.ownId]?.Data;
            if (data.type != (own?.group == "action" ? "ownAction" : "ownCondition"))
                own = null;
            var node = new FlatNode(data, nodes.Count, own);
            node.Nth = own == null ? 0 : nodes.FindAll(other => other.Own == own).Count;
            node.Role = RoleOf(node);
            node.Profile = level?.Profiles[node.Text("profile")];
            nodes.Add(node);

            var children = new List<int>();
            if (data.type == "subtree" && node.Role == Role.Branch)
            {
                var called = level?.TreeWithId(node.Text("tree"));
                if (
                    called == null
                    || trees.Contains(called)
                    || trees.Count > Limits.SubtreeDepth
                    || called.nodes.Length > room
                )
                {
                    node.Role = Role.Broken;
                }
                else
                {
                    room -= called.nodes.Length;
                    children.Add(Add(0, new List<TreeData>(trees) { called }));
                }
            }
            foreach (int child in data.children)
                children.Add(
                    child > place && child < trees[trees.Count - 1].nodes.Length
                        ? Add(child, trees)
                        : throw new ArgumentException(
                            $"The node \"{data.id}\" has a wrong child. Export the level again."
                        )
                );
            node.Children = children.ToArray();
            if (node.Role == Role.Branch)
                node.Branch = Branch.Of(data.type);
            else if (node.Role != Role.Broken)
                node.Leaf = Leaf.Of(data.type);
            return node.Index;
        }

        static Role RoleOf(FlatNode node)
        {
            int count = node.Data.children.Length;
            if (node.Type is "ownAction" or "ownCondition" && node.Own == null)
                return Role.Broken;
            if (Leaf.Of(node.Type) is Leaf leaf)
                return count > 0 ? Role.Broken
                    : leaf is Condition ? Role.Condition
                    : Role.Action;
            bool isSound = node.Type is "sequence" or "selector" or "parallel"
                ? count > 0
                : count == (node.Type == "subtree" ? 0 : 1);
            return isSound && Branch.Of(node.Type) != null ? Role.Branch : Role.Broken;
        }
    }
}
