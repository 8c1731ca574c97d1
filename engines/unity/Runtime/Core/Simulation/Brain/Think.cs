using System;
using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>Stands between a tree and its leaves, for a released Guard.</summary>
    interface ILeafHook
    {
        Status Tick(FlatNode node, bool isStart);

        void Halt(FlatNode node);
    }

    /// <summary>An NPC's behavior tree, and how far it has got.</summary>
    sealed class Brain : TreeRun
    {
        /// <summary>One who is pushed this far from its refuge has left it.</summary>
        const double RefugeCells = 1;

        /// <summary>The ticks of its latest swaps back to its former state.</summary>
        public readonly List<int> Swaps = new List<int>(Flapping.Swaps);

        /// <summary>The index of the action that gives it its state, or -1.</summary>
        public int Action = -1;
        public StateKind State = StateKind.Idle,
            FormerState = StateKind.Idle;

        /// <summary>It has caught the player, who has not got away since.</summary>
        public bool HasCaught;

        /// <summary>The tick of the word of the player on which Attack last found no shot.</summary>
        public int NoShotFor = -1;
        public ILeafHook Hook;
        readonly World world;
        readonly NpcState npc;
        FlatNode running,
            succeeded;

        public Brain(World world, NpcState npc)
            : base(world.Level.TreeOf(npc.Authored)) => (this.world, this.npc) = (world, npc);

        /// <summary>For programs: the state, or for an own action that action's name.</summary>
        public string StateName => (Action < 0 ? null : Tree[Action].Own?.name) ?? State.Name;

        public void Think()
        {
            Now = world.Tick;
            running = succeeded = null;
            (npc.Steering.Gaze, npc.Steering.CloseInOn, npc.Steering.Pace) = (null, null, 1);
            if (!npc.IsActive)
            {
                Halt();
                (npc.Refuge, npc.Trip) = (null, null);
                npc.Senses.ForgetClues();
                (Action, State) = (-1, npc.InReserve ? StateKind.Reserve : StateKind.Down);
                return;
            }
            // One who leans out to attack is still in its cover.
            if (
                npc.IsInCover
                && State != StateKind.Attack
                && npc.At.DistanceTo(npc.Refuge.Value.Cell.Centre) > RefugeCells
            )
                npc.Refuge = null;
            if (Tree.Length > 0)
                Tick();
            var action = running ?? succeeded;
            Action = action?.Index ?? -1;
            world.ChangeState(npc, action == null ? StateKind.Idle : action.State ?? StateKind.OwnAction);
            world.StandSafely(npc);
        }

        /// <summary>A broken node fails.</summary>
        public Status TickBuiltIn(FlatNode node, bool isStart) =>
            node.Leaf?.Tick(world, npc, node, Memories[node.Index], isStart) ?? Status.Failure;

        /// <summary>One that is bound to nothing, or to another type, has its default.</summary>
        protected override void Bind(FlatNode node)
        {
            foreach (var (param, binding) in node.Bindings)
            {
                var field = ParamField.Of(node.Type, param);
                node[param] =
                    param == Param.Memory
                        ? world.ValueOf(new Cause(npc), binding, ValueKind.Flag)?.Flag == true
                            ? 1
                            : 0
                        : world.NumberOf(new Cause(npc), binding, field) ?? field.Default;
            }
        }

        protected override Status TickLeaf(FlatNode node, bool isStart)
        {
            var status = Hook?.Tick(node, isStart) ?? TickBuiltIn(node, isStart);
            if (status == Status.Running)
                running = node;
            else if (node.Role == Role.Action)
                EndTrip(node);
            if (status == Status.Success && node.State != null)
                succeeded = node;
            return status;
        }

        protected override void HaltLeaf(FlatNode node)
        {
            EndTrip(node);
            node.Leaf?.Halt(world, npc, node);
            Hook?.Halt(node);
            if (running == node)
                running = null;
        }

        /// <summary>Only this node's own: its successor may have set off already.</summary>
        void EndTrip(FlatNode node)
        {
            if (npc.Trip?.Owner == node.Index)
                npc.Trip = null;
        }
    }
}
