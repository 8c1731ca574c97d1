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
        public readonly Dictionary<string, Func<NodeData, bool, Status>> Custom = new Dictionary<string, Func<NodeData, bool, Status>>();
        public double Health;
        /// <summary>The game sets this when the guard hears something.</summary>
        public GridPoint? Noise;

        readonly Stage stage;
        readonly Sim.NpcState npc;
        readonly Sim.PlayerState player;
        readonly ISet<CoverPointData> reserved;
        Sim.FlatNode ticking;
        bool hasBegun;

        /// <summary>The guards of one level share the set of reserved cover points.</summary>
        public Guard(Level level, NpcData npc, ISet<CoverPointData> reserved, int seed = 1)
        {
            (stage, Data, this.reserved, Health, Walker) = (level.Stage, npc, reserved, npc.health, new Walker(npc));
            (this.npc, player) = (Walker.Join(stage), new Sim.PlayerState(stage.Level, 1, default));
            (this.npc.Random, this.npc.Brain.Hook) = (Sim.Luck.SeedFor(seed, this.npc.Authored.Id), new Hook(this));
        }

        /// <summary>Raised once for each catch.</summary>
        public event Action Caught;
        /// <summary>Raised by an Alert node, with the last known position and the radius in cells.</summary>
        public event Action<GridPoint, double> Alerted;

        /// <summary>The type of the running action, or "idle".</summary>
        public string State => npc.Brain.Action < 0 ? "idle" : npc.Brain.Tree[npc.Brain.Action].Type;
        public bool SeesPlayer => npc.Senses.SeesPlayer;
        public GridPoint? LastKnown => stage.Out(npc.Senses.LastKnown);
        public CoverPointData Cover { get; private set; }

        /// <summary>One twentieth of a second. A player who is off the map counts as none.</summary>
        public void Step(GridPoint? playerPosition, bool crouching = false)
        {
            Walker.TakeStage();
            if (playerPosition is GridPoint position && stage.Level.Has(stage.In(position).Cell))
            {
                (player.At, player.Gait, player.Health) = (stage.In(position), crouching ? Runtime.Gait.Crouch : Runtime.Gait.Walk, 100);
                stage.Players.Add(player);
            }
            (stage.Choosing.Reserved, Walker.IsInStep) = (reserved, true);
            try
            {
                TakeFields();
                if (!hasBegun) stage.Decide();
                bool hasCaught = HasCaught();
                hasBegun = true;
                stage.Step();
                ShowFields();
                if (hasCaught || HasCaught()) Caught?.Invoke();
            }
            finally
            {
                Walker.IsInStep = false;
            }
            Walker.LeaveStage();
        }

        public void Remember(GridPoint position) => npc.Senses.LastKnown = Sim.Sensing.ClueFor(npc, stage.In(position), stage.Tick);

        public virtual Status Tick(NodeData node, bool isStart)
        {
            if (Custom.TryGetValue(node.type, out var custom)) return custom(node, isStart);
            var flat = ticking?.Data == node ? ticking : NodeFor(node);
            TakeFields();
            var status = flat == null ? Status.Failure : npc.Brain.TickBuiltIn(flat, isStart);
            ShowFields();
            if (flat?.Leaf is Sim.Alert && status == Status.Success && LastKnown is GridPoint place) Alerted?.Invoke(place, flat[Sim.Param.Cells]);
            return status;
        }

        /// <summary>For a game to override. A built-in action has already let go of what it held.</summary>
        public virtual void Halt(NodeData node) { }

        Sim.FlatNode NodeFor(NodeData node) => Array.Find(npc.Brain.Tree, each => each.Data == node);

        bool HasCaught() => stage.Marks.Exists(mark => mark.Type == Runtime.GameEventType.Caught);

        /// <summary>The game may have set its fields at any time since they were shown.</summary>
        void TakeFields()
        {
            npc.Health = Math.Max(0, Health);
            if (Noise is not GridPoint heard) npc.Senses.Noise = null;
            else if (stage.Out(npc.Senses.Noise)?.IsAt(heard) != true) npc.Senses.Noise = Sim.Sensing.ClueFor(npc, stage.In(heard), stage.Tick);
            Walker.TakeStage();
        }

        void ShowFields()
        {
            if (Health > 0) Health = npc.Health;
            Noise = stage.Out(npc.Senses.Noise);
            Walker.Show();
            if (Cover != null) reserved.Remove(Cover);
            Cover = npc.Refuge?.Cover?.Data;
            if (Cover != null) reserved.Add(Cover);
        }

        sealed class Hook : Sim.ILeafHook
        {
            readonly Guard guard;

            public Hook(Guard guard) => this.guard = guard;

            public Status Tick(Sim.FlatNode node, bool isStart)
            {
                if (node.Children.Length > 0) return Status.Failure;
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
