using System;

namespace Picket
{
    public enum Status { Failure, Success, Running }

    /// <summary>The conditions and actions, which the game supplies.</summary>
    public interface ILeaves
    {
        /// <summary>isStart is false when the node was left running by the tick before.</summary>
        Status Tick(NodeData node, bool isStart);

        /// <summary>Called for a running leaf that is given up. Its successor may have been ticked already.</summary>
        void Halt(NodeData node);
    }

    /// <summary>One NPC's run of a tree. Tick it 20 times a second.</summary>
    public sealed class BehaviorTree
    {
        public const int TicksPerSecond = 20;

        readonly NodeData[] nodes;
        readonly ILeaves leaves;
        readonly Status[] statuses;
        /// <summary>For each node: a child's place, a count or a deadline.</summary>
        readonly int[] memory;
        int now = -1;

        public BehaviorTree(TreeData tree, ILeaves leaves)
        {
            (nodes, this.leaves) = (tree.nodes, leaves);
            statuses = new Status[nodes.Length];
            memory = new int[nodes.Length];
        }

        public static int ToTicks(double seconds) => (int)Math.Floor(seconds * TicksPerSecond + 0.5);

        public Status Tick()
        {
            now++;
            return Tick(0);
        }

        public void Halt() => Halt(0);

        Status Tick(int index) => statuses[index] = Answer(index, statuses[index] != Status.Running);

        void Halt(int index)
        {
            if (statuses[index] != Status.Running) return;
            foreach (int child in nodes[index].children) Halt(child);
            if (nodes[index].children.Length == 0) leaves.Halt(nodes[index]);
            statuses[index] = Status.Failure;
        }

        Status Answer(int index, bool isStart)
        {
            var node = nodes[index];
            if (node.children.Length == 0) return leaves.Tick(node, isStart);
            return node.type switch
            {
                "sequence" => TickInOrder(index, isStart, Status.Success),
                "selector" => TickInOrder(index, isStart, Status.Failure),
                "parallel" => TickParallel(node, isStart),
                _ => node.children.Length == 1 ? TickDecorator(index, isStart) : Status.Failure,
            };
        }

        Status TickInOrder(int index, bool isStart, Status goOn)
        {
            int[] children = nodes[index].children;
            int wasRunning = isStart ? -1 : memory[index];
            int place = !isStart && nodes[index].Number("memory") != 0 ? wasRunning : 0;
            var status = Tick(children[place]);
            while (status == goOn && place + 1 < children.Length) status = Tick(children[++place]);
            if (wasRunning > place) Halt(children[wasRunning]);
            memory[index] = place;
            return status;
        }

        Status TickParallel(NodeData node, bool isStart)
        {
            int count = node.children.Length, successes = 0, failures = 0;
            double Threshold(string name) => node.Number(name) == 0 ? count : Math.Min(node.Number(name), count);
            foreach (int child in node.children)
            {
                if (isStart || statuses[child] == Status.Running) Tick(child);
                if (statuses[child] == Status.Success) successes++;
                if (statuses[child] == Status.Failure) failures++;
            }
            bool hasFailed = failures >= Threshold("failures"), hasSucceeded = successes >= Threshold("successes");
            if (!hasFailed && !hasSucceeded && successes + failures < count) return Status.Running;
            foreach (int child in node.children) Halt(child);
            return hasSucceeded && !hasFailed ? Status.Success : Status.Failure;
        }

        Status TickDecorator(int index, bool isStart)
        {
            var node = nodes[index];
            int child = node.children[0];
            Status status;
            switch (node.type)
            {
                case "invert":
                case "succeed":
                case "fail":
                    status = Tick(child);
                    if (status == Status.Running) return status;
                    bool succeeds = node.type == "succeed" || (node.type == "invert" && status == Status.Failure);
                    return succeeds ? Status.Success : Status.Failure;
                case "repeat":
                case "retry":
                    if (isStart) memory[index] = 0;
                    status = Tick(child);
                    if (status != (node.type == "repeat" ? Status.Success : Status.Failure)) return status;
                    // One round a tick, so that a child that finishes at once cannot hang the tree.
                    return ++memory[index] == (int)node.Number("times") ? status : Status.Running;
                case "timeout":
                    if (isStart) memory[index] = now + ToTicks(node.Number("seconds"));
                    if (now < memory[index]) return Tick(child);
                    Halt(child);
                    return Status.Failure;
                case "cooldown":
                    if (now < memory[index]) return Status.Failure;
                    status = Tick(child);
                    if (status != Status.Running) memory[index] = now + ToTicks(node.Number("seconds"));
                    return status;
                default:
                    return Status.Failure;
            }
        }
    }
}
