using System;
using System.Collections.Generic;
using System.Linq;
using Picket.Runtime.Core;

namespace Picket.Runtime
{
    /// <summary>One tick of one of the game's own nodes, good only during the call. What it changes through Game happens at the end of the tick.</summary>
    public sealed class NodeCall
    {
        readonly Run run;
        NpcState npc;
        FlatNode node;

        internal NodeCall(Game game, Run run) => (Game, this.run) = (game, run);

        public Game Game { get; }
        public Npc Npc => (Npc)run.ViewOf(Caller);

        /// <summary>False when the action was left running by the tick before.</summary>
        public bool IsStart { get; private set; }

        /// <summary>Each of these gives the parameter of that name, and throws if it has another type.</summary>
        public double Number(string parameter) => Read(parameter, "number").Number;

        public bool Flag(string parameter) => Read(parameter, "flag").Flag;

        public string Text(string parameter) => Read(parameter, "text").Text;

        public Point? Place(string parameter) => Read(parameter, "place").Place;

        internal NodeCall For(NpcState caller, FlatNode own, bool isStart)
        {
            (npc, node, IsStart) = (caller, own, isStart);
            return this;
        }

        internal void End() => npc = null;

        NpcState Caller =>
            npc
            ?? throw new InvalidOperationException(
                "A NodeCall is good only during the call. Keep its Npc and its values instead."
            );

        Value Read(string name, string type)
        {
            foreach (var parameter in node.Own.parameters)
                if (parameter.name == name && parameter.type == type)
                    return run.Simulation.ParameterOf(Caller, node, parameter);
            string known = string.Join(
                ", ",
                node.Own.parameters.Select(each => $"{each.name} ({each.type})").DefaultIfEmpty("none")
            );
            throw new ArgumentException($"\"{node.Own.name}\" has no {type} parameter \"{name}\". It has: {known}.");
        }
    }

    /// <summary>The game's code by its node, with a condition as an action that ends at once.</summary>
    sealed class NodeCode
    {
        public readonly Dictionary<OwnNodeData, Func<NodeCall, Status>> Ticks =
            new Dictionary<OwnNodeData, Func<NodeCall, Status>>();
        public readonly Dictionary<OwnNodeData, Action<NodeCall>> Halts =
            new Dictionary<OwnNodeData, Action<NodeCall>>();

        public NodeCode(Core.Level level, GameOptions options)
        {
            OwnNodeData NodeNamed(string name, string group, object code) =>
                code == null
                    ? throw new ArgumentException($"The code of the {group} \"{name}\" is null.")
                    : Errors
                        .Named(level.OwnNodes.All.FindAll(own => own.Data.group == group), name, $"own {group}")
                        .Data;
            foreach (var (name, tick) in options.Actions)
                Ticks[NodeNamed(name, "action", tick)] = tick;
            foreach (var (name, holds) in options.Conditions)
                Ticks[NodeNamed(name, "condition", holds)] = call => holds(call) ? Status.Success : Status.Failure;
            foreach (var (name, halt) in options.Halts)
                Halts[NodeNamed(name, "action", halt)] = halt;
            if (Halts.Keys.Except(Ticks.Keys).FirstOrDefault() is OwnNodeData lone)
                throw new ArgumentException($"\"{lone.name}\" has a halt, but no action.");
        }
    }
}
