using System;

namespace Picket.Runtime.Core
{
    /// <summary>What a node last answered. The first three are those of Status.</summary>
    enum Answer
    {
        Failure,
        Success,
        Running,
        Halted,
        Fresh,
    }

    /// <summary>One NPC's run of a tree, with all that its nodes remember. A subclass supplies the conditions and actions.</summary>
    abstract class TreeRun
    {
        public readonly FlatNode[] Tree;
        public readonly Answer[] Answers;

        /// <summary>The tick on which each node was last ticked or halted.</summary>
        public readonly int[] TouchedAt;

        /// <summary>Each node's own values, in the order that the editor keeps them. Nothing is -1, and a switch is 0 or 1.</summary>
        public readonly int[][] Memories;
        public int Now;

        protected TreeRun(FlatNode[] tree)
        {
            Tree = tree;
            Answers = Array.ConvertAll(tree, _ => Answer.Fresh);
            TouchedAt = Array.ConvertAll(tree, _ => -1);
            Memories = Array.ConvertAll(tree, node => (int[])node.FirstMemory.Clone());
        }

        public Status Tick(int index = 0)
        {
            var node = Tree[index];
            bool isStart = Answers[index] != Answer.Running;
            if (node.Bindings.Count > 0)
                Bind(node);
            var status =
                node.Branch != null ? node.Branch.Tick(this, node, Memories[index], isStart) : TickLeaf(node, isStart);
            Answers[index] = (Answer)status;
            TouchedAt[index] = Now;
            return status;
        }

        /// <summary>Halts a node, and all that runs below it.</summary>
        public void Halt(int index = 0)
        {
            if (Tree.Length == 0 || Answers[index] != Answer.Running)
                return;
            var node = Tree[index];
            foreach (int child in node.Children)
                Halt(child);
            if (node.Branch == null)
                HaltLeaf(node);
            Answers[index] = Answer.Halted;
            TouchedAt[index] = Now;
        }

        /// <summary>Gives each of the node's bound parameters its present value.</summary>
        protected virtual void Bind(FlatNode node) { }

        /// <summary>The node may be a broken one. isStart is false when it was left running by the tick before.</summary>
        protected abstract Status TickLeaf(FlatNode node, bool isStart);

        /// <summary>Called for a running leaf that is given up. Its successor may have been ticked already.</summary>
        protected abstract void HaltLeaf(FlatNode node);
    }
}
