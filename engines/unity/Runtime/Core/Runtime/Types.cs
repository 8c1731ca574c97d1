using System;
using System.Collections.Generic;

namespace Picket.Runtime
{
    public enum Gait
    {
        Walk,
        Run,
        Crouch,
    }

    public enum OpensFor
    {
        Nobody,
        Key,
        Anyone,
    }

    /// <summary>Something in the level.</summary>
    public readonly struct Named
    {
        public readonly string Id,
            Name;

        public Named(string id, string name) => (Id, Name) = (id, name);

        public override string ToString() => Name;
    }

    public readonly struct GridPose
    {
        public readonly Point Position;

        /// <summary>Degrees, 0 toward +x and 90 toward +y.</summary>
        public readonly double Facing;

        public GridPose(Point position, double facing) => (Position, Facing) = (position, facing);
    }

    /// <summary>Cells are given by their centres.</summary>
    public sealed class FoundRoute
    {
        public RouteStatus Status { get; internal set; }
        public long Cost { get; internal set; }
        public IReadOnlyList<Point> Cells { get; internal set; }

        /// <summary>What an NPC walks, straight from one to the next, with the link that leads to each, if any.</summary>
        public IReadOnlyList<(Point Cell, string LinkId)> Points { get; internal set; }
    }

    public sealed class GameOptions
    {
        public uint Seed { get; set; } = 1;

        /// <summary>Where each player stands on tick 0. Without it there is one, on the level's marker.</summary>
        public IReadOnlyList<Point> Players { get; set; }

        /// <summary>The game's code for the level's own nodes, by name. A node that has none runs its stand-in.</summary>
        public Dictionary<string, Func<NodeCall, Status>> Actions { get; } =
            new Dictionary<string, Func<NodeCall, Status>>();
        public Dictionary<string, Func<NodeCall, bool>> Conditions { get; } =
            new Dictionary<string, Func<NodeCall, bool>>();

        /// <summary>Called when the action of that name is given up while it runs.</summary>
        public Dictionary<string, Action<NodeCall>> Halts { get; } = new Dictionary<string, Action<NodeCall>>();

        /// <summary>Called before tick 0 with the game, which its nodes may need before its constructor has returned.</summary>
        public Action<Game> Starting { get; set; }

        /// <summary>The most seconds that one Update catches up on.</summary>
        public double CatchUpSeconds { get; set; } = 0.25;

        /// <summary>Keeps what Playtest needs.</summary>
        public bool Record { get; set; }

        /// <summary>What Save gave, to go on from.</summary>
        public string Saved { get; set; }

        /// <summary>One of the editor's scenarios as JSON, to be played as the editor plays it. It brings its own seed and players.</summary>
        public string Scenario { get; set; }
    }
}
