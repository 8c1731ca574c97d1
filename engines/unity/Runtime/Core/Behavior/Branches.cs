using System;
using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>What a composite, a decorator or a subtree does.</summary>
    abstract class Branch
    {
        static readonly Dictionary<string, Branch> ByType = new Dictionary<string, Branch>
        {
            ["sequence"] = new InOrder(Status.Success),
            ["selector"] = new InOrder(Status.Failure),
            ["parallel"] = new Parallel(),
            ["invert"] = new Answering(Status.Failure, Status.Success),
            ["succeed"] = new Answering(Status.Success, Status.Success),
            ["fail"] = new Answering(Status.Failure, Status.Failure),
            ["repeat"] = new AgainAfter(Status.Success),
            ["retry"] = new AgainAfter(Status.Failure),
            ["timeout"] = new Timeout(),
            ["cooldown"] = new Cooldown(),
            ["subtree"] = new Answering(Status.Success, Status.Failure),
        };

        /// <summary>What it remembers before its first tick.</summary>
        public readonly int[] Memory;

        Branch(params int[] memory) => Memory = memory;

        public static Branch Of(string type) => ByType.TryGetValue(type, out var branch) ? branch : null;

        public abstract Status Tick(TreeRun run, FlatNode node, int[] memory, bool isStart);

        sealed class InOrder : Branch
        {
            readonly Status goOn;

            public InOrder(Status goOn)
                : base(0) => this.goOn = goOn;

            public override Status Tick(TreeRun run, FlatNode node, int[] memory, bool isStart)
            {
                int[] children = node.Children;
                int wasRunning = isStart ? -1 : memory[0];
                int place = !isStart && node[Param.Memory] != 0 ? wasRunning : 0;
                var status = run.Tick(children[place]);
                while (status == goOn && place + 1 < children.Length)
                    status = run.Tick(children[++place]);
                if (wasRunning > place)
                    run.Halt(children[wasRunning]);
                if (status != Status.Failure)
                    memory[0] = place;
                return status;
            }
        }

        sealed class Parallel : Branch
        {
            public override Status Tick(TreeRun run, FlatNode node, int[] memory, bool isStart)
            {
                int count = node.Children.Length,
                    successes = 0,
                    failures = 0;
                foreach (int child in node.Children)
                {
                    if (isStart || run.Answers[child] == Answer.Running)
                        run.Tick(child);
                    if (run.Answers[child] == Answer.Success)
                        successes++;
                    if (run.Answers[child] == Answer.Failure)
                        failures++;
                }
                bool hasFailed = failures >= Threshold(node[Param.Failures], count);
                bool hasSucceeded = successes >= Threshold(node[Param.Successes], count);
                if (!hasFailed && !hasSucceeded && successes + failures < count)
                    return Status.Running;
                foreach (int child in node.Children)
                    run.Halt(child);
                return hasSucceeded && !hasFailed ? Status.Success : Status.Failure;
            }

            static double Threshold(double value, int count) => value == 0 ? count : Math.Min(value, count);
        }

        sealed class Answering : Branch
        {
            readonly Status onSuccess,
                onFailure;

            public Answering(Status onSuccess, Status onFailure) =>
                (this.onSuccess, this.onFailure) = (onSuccess, onFailure);

            public override Status Tick(TreeRun run, FlatNode node, int[] memory, bool isStart) =>
                run.Tick(node.Children[0]) switch
                {
                    Status.Success => onSuccess,
                    Status.Failure => onFailure,
                    _ => Status.Running,
                };
        }

        sealed class AgainAfter : Branch
        {
            readonly Status goOn;

            public AgainAfter(Status goOn)
                : base(0) => this.goOn = goOn;

            public override Status Tick(TreeRun run, FlatNode node, int[] memory, bool isStart)
            {
                ref int rounds = ref memory[0];
                if (isStart)
                    rounds = 0;
                var status = run.Tick(node.Children[0]);
                if (status != goOn)
                    return status;
                // One round a tick, so that a child that finishes at once cannot hang the tree.
                return ++rounds == node[Param.Times] ? status : Status.Running;
            }
        }

        sealed class Timeout : Branch
        {
            public Timeout()
                : base(0) { }

            public override Status Tick(TreeRun run, FlatNode node, int[] memory, bool isStart)
            {
                ref int endsAt = ref memory[0];
                if (isStart)
                    endsAt = run.Now + node.Ticks(Param.Seconds);
                if (run.Now < endsAt)
                    return run.Tick(node.Children[0]);
                run.Halt(node.Children[0]);
                return Status.Failure;
            }
        }

        sealed class Cooldown : Branch
        {
            public Cooldown()
                : base(0) { }

            public override Status Tick(TreeRun run, FlatNode node, int[] memory, bool isStart)
            {
                ref int readyAt = ref memory[0];
                if (run.Now < readyAt)
                    return Status.Failure;
                var status = run.Tick(node.Children[0]);
                if (status != Status.Running)
                    readyAt = run.Now + node.Ticks(Param.Seconds);
                return status;
            }
        }
    }
}
