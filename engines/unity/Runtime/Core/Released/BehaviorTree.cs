using Sim = Picket.Runtime.Core;

namespace Picket
{
    public enum Status
    {
        Failure,
        Success,
        Running,
    }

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
        public const int TicksPerSecond = Sim.Numbers.TicksPerSecond;

        readonly GamesLeaves run;

        public BehaviorTree(TreeData tree, ILeaves leaves) => run = new GamesLeaves(tree, leaves) { Now = -1 };

        public static int ToTicks(double seconds) => Sim.Numbers.ToTicks(seconds);

        public Status Tick()
        {
            run.Now++;
            return run.Tick();
        }

        public void Halt() => run.Halt();

        sealed class GamesLeaves : Sim.TreeRun
        {
            readonly ILeaves leaves;

            public GamesLeaves(TreeData tree, ILeaves leaves)
                : base(Sim.FlatTree.Flatten(null, tree)) => this.leaves = leaves;

            protected override Status TickLeaf(Sim.FlatNode node, bool isStart) =>
                node.Children.Length == 0 ? leaves.Tick(node.Data, isStart) : Status.Failure;

            protected override void HaltLeaf(Sim.FlatNode node) => leaves.Halt(node.Data);
        }
    }
}
