using System;
using System.Collections.Generic;
using Sim = Picket.Runtime.Core;

namespace Picket
{
    /// <summary>
    /// One NPC of the simulation, stepped by itself. A game overrides the leaves, or replaces single ones in Custom. It meets no
    /// other NPC: for a whole level as the editor plays it, use Picket.Runtime.Game.
    /// </summary>
    public class Guard : ILeaves
    {
        public readonly NpcData Data;
        public readonly Walker Walker;

        /// <summary>The game's own conditions and actions, by node type. They come before the built-in ones.</summary>
        public readonly Dictionary<string, Func<NodeData, bool, Status>> Custom =
            new Dictionary<string, Func<NodeData, bool, Status>>();
        public double Health;

        /// <summary>The game sets this when the guard hears something.</summary>
        public GridPoint? Noise;

        readonly Stage stage;
        readonly Sim.NpcState npc;
        readonly Sim.PlayerState player;
        readonly ISet<CoverPointData> reserved;
        readonly Dictionary<NodeData, (Sim.FlatNode Node, int[] Memory)> otherNodes =
            new Dictionary<NodeData, (Sim.FlatNode, int[])>();
        Sim.FlatNode ticking;
        string otherState;
        bool hasBegun;

        /// <summary>The guards of one level share the set of reserved cover points.</summary>
        public Guard(Level level, NpcData npc, ISet<CoverPointData> reserved, int seed = 1)
        {
            (stage, Data, this.reserved, Health, Walker) = (level.Stage, npc, reserved, npc.health, new Walker(npc));
            (this.npc, player) = (Walker.Join(stage), new Sim.PlayerState(stage.Level, 1, default));
            (this.npc.Random, this.npc.Brain.Hook) = (Sim.Luck.SeedFor(seed, this.npc.Authored.Id), new Hook(this));
            Walker.Scene.Reserved = reserved;
        }

        /// <summary>Raised once for each catch.</summary>
        public event Action Caught;

        /// <summary>Raised by an Alert node, with the last known position and the radius in cells.</summary>
        public event Action<GridPoint, double> Alerted;

        /// <summary>The type of the running action, or "idle".</summary>
        public string State => otherState ?? (npc.Brain.Action < 0 ? "idle" : npc.Brain.Tree[npc.Brain.Action].Type);
        public bool SeesPlayer => npc.Senses.SeesPlayer;
        public GridPoint? LastKnown => stage.Out(npc.Senses.LastKnown);
        public CoverPointData Cover { get; private set; }

        /// <summary>One twentieth of a second. A player who is off the map counts as none.</summary>
        public void Step(GridPoint? playerPosition, bool crouching = false)
        {
            var before = stage.WithSmoke().Play(Walker.Scene);
            stage.Players.Clear();
            stage.Marks.Clear();
            if (playerPosition is GridPoint position && stage.Level.Has(stage.In(position).Cell))
            {
                (player.At, player.Gait, player.Health) = (
                    stage.In(position),
                    crouching ? Runtime.Gait.Crouch : Runtime.Gait.Walk,
                    100
                );
                stage.Players.Add(player);
            }
            TakeFields();
            if (!hasBegun)
                stage.Decide();
            (hasBegun, otherState) = (true, null);
            bool hasCaught = HasCaught();
            stage.Step();
            hasCaught |= HasCaught();
            ShowFields();
            stage.Play(before);
            Walker.Announce();
            if (hasCaught)
                Caught?.Invoke();
        }

        public void Remember(GridPoint position) =>
            npc.Senses.LastKnown = Sim.Sensing.ClueFor(npc, stage.In(position), stage.Tick);

        public virtual Status Tick(NodeData node, bool isStart)
        {
            if (Custom.TryGetValue(node.type, out var custom))
                return custom(node, isStart);
            var before = stage.Play(Walker.Scene);
            int marks = stage.Marks.Count;
            TakeFields();
            var flat = ticking?.Data == node ? ticking : OtherNode(node).Node;
            var status = flat == ticking ? npc.Brain.TickBuiltIn(flat, isStart) : TickOther(node, isStart);
            bool hasCaught = before != Walker.Scene && stage.Marks.Count > marks && HasCaught();
            ShowFields();
            stage.Play(before);
            if (hasCaught)
                Caught?.Invoke();
            if (flat.Leaf is Sim.Alert && status == Status.Success && LastKnown is GridPoint place)
                Alerted?.Invoke(place, flat[Sim.Param.Cells]);
            return status;
        }

        public virtual void Halt(NodeData node)
        {
            if (!otherNodes.TryGetValue(node, out var other))
                return;
            if (npc.Trip?.Owner == other.Node.Index)
                npc.Trip = null;
            other.Node.Leaf?.Halt(stage, npc, other.Node);
        }

        /// <summary>A leaf of a tree that the game runs itself, with this guard as its leaves.</summary>
        (Sim.FlatNode Node, int[] Memory) OtherNode(NodeData node)
        {
            if (otherNodes.TryGetValue(node, out var known))
                return known;
            var flat = new Sim.FlatNode(node, npc.Brain.Tree.Length + otherNodes.Count, null);
            (flat.Leaf, flat.Profile) = (
                node.type is "ownAction" or "ownCondition" ? null : Sim.Leaf.Of(node.type),
                stage.Level.Profiles[flat.Text("profile")]
            );
            return otherNodes[node] = (flat, (int[])flat.FirstMemory.Clone());
        }

        Status TickOther(NodeData node, bool isStart)
        {
            var (flat, memory) = OtherNode(node);
            var status = flat.Leaf?.Tick(stage, npc, flat, memory, isStart) ?? Status.Failure;
            if (status == Status.Running)
                otherState = node.type;
            else if (npc.Trip?.Owner == flat.Index)
                npc.Trip = null;
            return status;
        }

        bool HasCaught() => stage.Marks.Exists(mark => mark.Type == Runtime.GameEventType.Caught);

        /// <summary>The game may have set its fields at any time since they were shown.</summary>
        void TakeFields()
        {
            npc.Health = Math.Max(0, Health);
            if (Noise is not GridPoint heard)
                npc.Senses.Noise = null;
            else if (stage.Out(npc.Senses.Noise)?.IsAt(heard) != true)
                npc.Senses.Noise = Sim.Sensing.ClueFor(npc, stage.In(heard), stage.Tick);
            Walker.TakeFields();
        }

        void ShowFields()
        {
            if (Health > 0)
                Health = npc.Health;
            Noise = stage.Out(npc.Senses.Noise);
            Walker.Show();
            if (Cover != null)
                reserved.Remove(Cover);
            Cover = npc.Refuge?.Cover?.Data;
            if (Cover != null)
                reserved.Add(Cover);
        }

        sealed class Hook : Sim.ILeafHook
        {
            readonly Guard guard;

            public Hook(Guard guard) => this.guard = guard;

            public Status Tick(Sim.FlatNode node, bool isStart)
            {
                if (node.Children.Length > 0)
                    return Status.Failure;
                guard.ShowFields();
                guard.ticking = node;
                var status = guard.Tick(node.Data, isStart);
                guard.TakeFields();
                return status;
            }

            public void Halt(Sim.FlatNode node) => guard.Halt(node.Data);
        }
    }
}
