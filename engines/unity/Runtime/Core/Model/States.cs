using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>The action that an NPC is running, and what movement and the senses need to know of it.</summary>
    sealed class StateKind
    {
        /// <summary>Every kept hash depends on these places. Any other state is folded in by its name.</summary>
        static readonly string[] Numbered =
        {
            "idle",
            "patrol",
            "chase",
            "retreat",
            "investigate",
            "moveTo",
            "lookAround",
            "wait",
            "heal",
            "down",
        };

        static readonly Dictionary<string, StateKind> ByName = Numbered
            .Concat(new[] { "reserve", "search", "attack", "takePosition", "follow", "useProp", "ownAction" })
            .ToDictionary(name => name, name => new StateKind(name));

        public static readonly StateKind Idle = Named("idle"),
            Down = Named("down"),
            Reserve = Named("reserve");
        public static readonly StateKind Attack = Named("attack"),
            OwnAction = Named("ownAction");

        public readonly string Name;
        public readonly int Number;

        /// <summary>It walks up to the player, where others keep clear.</summary>
        public readonly bool ClosesOnPlayer;

        /// <summary>It is acting on what it remembers, which therefore does not fade.</summary>
        public readonly bool KeepsClues;

        StateKind(string name)
        {
            (Name, Number, ClosesOnPlayer) = (name, Array.IndexOf(Numbered, name), name == "chase");
            KeepsClues = name is "investigate" or "search" or "attack" or "takePosition";
        }

        /// <summary>Null for an action that takes no time.</summary>
        public static StateKind Named(string name) => ByName.TryGetValue(name, out var state) ? state : null;
    }
}
