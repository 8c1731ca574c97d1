using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>What a condition or an action does.</summary>
    abstract class Leaf
    {
        /// <summary>In a memory, what the editor has as null.</summary>
        protected const int Nothing = -1;

        static readonly Dictionary<string, Leaf> ByType = new Dictionary<string, Leaf>
        {
            ["canReach"] = new CanReach(),
            ["chance"] = new Chance(),
            ["compare"] = new Compare(),
            ["distanceToPlayer"] = new DistanceToPlayer(),
            ["healthBelow"] = new HealthBelow(),
            ["heardNoise"] = new HeardNoise(),
            ["inCover"] = new InCover(),
            ["inZone"] = new InZone(),
            ["ownCondition"] = new OwnCondition(),
            ["remembersPlayer"] = new RemembersPlayer(),
            ["seesBody"] = new SeesBody(),
            ["seesPlayer"] = new SeesPlayer(),
            ["smokeNearby"] = new SmokeNearby(),
            ["suspicious"] = new Suspicious(),
            ["wasHurt"] = new WasHurt(),
            ["alert"] = new Alert(),
            ["attack"] = new Attack(),
            ["chase"] = new Chase(),
            ["follow"] = new Follow(),
            ["giveUp"] = new GiveUp(),
            ["heal"] = new Heal(),
            ["investigate"] = new Investigate(),
            ["lookAround"] = new LookAround(),
            ["moveTo"] = new MoveTo(),
            ["ownAction"] = new OwnAction(),
            ["patrol"] = new Patrol(),
            ["retreat"] = new Retreat(),
            ["search"] = new SearchAction(),
            ["setVariable"] = new SetVariable(),
            ["takePosition"] = new TakePosition(),
            ["useProp"] = new UseProp(),
            ["wait"] = new Wait(),
        };

        /// <summary>What it remembers before its first tick. Each NPC has a copy for each such node.</summary>
        public readonly int[] Memory;

        protected Leaf(params int[] memory) => Memory = memory;

        public static Leaf Of(string type) => ByType.GetValueOrDefault(type);

        /// <param name="isStart">False when the node was left running by the tick before.</param>
        public abstract Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart);

        /// <summary>Lets go of what it holds when it is given up. Its trip is ended for it.</summary>
        public virtual void Halt(World world, NpcState npc, FlatNode node) { }

        protected static Status SuccessIf(bool holds) => holds ? Status.Success : Status.Failure;

        protected static Status DoneIf(bool isDone) => isDone ? Status.Success : Status.Running;

        /// <summary>Where a moving action has been told to head, or else its usual goal. Null where that is nowhere.</summary>
        protected static Point? GoalOf(World world, NpcState npc, FlatNode node, Clue? usual) =>
            node.HasPlace ? world.PlaceOf(new Cause(npc), node.Place)?.Centre : usual?.At;
    }

    abstract class Condition : Leaf
    {
        protected Condition(params int[] memory)
            : base(memory) { }

        public sealed override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart) =>
            SuccessIf(Holds(world, npc, node, memory));

        protected abstract bool Holds(World world, NpcState npc, FlatNode node, int[] memory);
    }
}
