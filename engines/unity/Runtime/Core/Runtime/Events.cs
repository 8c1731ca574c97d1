using System;
using System.Collections.Generic;
using System.Linq;
using Picket.Runtime.Core;

namespace Picket.Runtime
{
    public enum GameEventType
    {
        StateChanged,
        Died,
        Spawned,
        Removed,
        Seen,
        Caught,
        Hit,
        Missed,
        TookDown,
        Heard,
        Cover,
        Stuck,
        GaveUp,
        Flaps,
        Wake,
        Alert,
        Reported,
        LookedInto,
        Met,
        StoodUp,
        Reached,
        Used,
        Hid,
        Entered,
        Left,
        Opens,
        Closes,
        Door,
        Lock,
        Link,
        Lamp,
        Prop,
        SetVariable,
        Ability,
        PlayerDown,
        Throw,
        CannotUse,
        CannotTakeDown,
        Noise,
        Smoke,
        Hazard,
        Destroy,
        Damage,
    }

    public sealed class GameEvent
    {
        public int Tick { get; internal set; }
        public GameEventType Type { get; internal set; }

        /// <summary>The NPC that it concerns, if any.</summary>
        public string NpcId { get; internal set; }

        /// <summary>The number of the player that it concerns, or 0.</summary>
        public int Player { get; internal set; }

        /// <summary>The door, prop, zone or whatever else it concerns, if any.</summary>
        public Named? Subject { get; internal set; }

        /// <summary>For a change of state, the state that the NPC has left.</summary>
        public string From { get; internal set; }

        /// <summary>For a change of state, the state that it has entered.</summary>
        public string To { get; internal set; }
    }

    /// <summary>Turns what happens in a run into a game's events.</summary>
    sealed class EventWatch
    {
        readonly World world;
        readonly OrderedMap<NpcState, string> states = new OrderedMap<NpcState, string>();
        int tick,
            told;

        /// <summary>It tells of all that happens from now on.</summary>
        public EventWatch(World world)
        {
            (this.world, tick, told) = (world, world.Tick, world.Marks.Count);
            foreach (var npc in world.Npcs)
                states[npc] = npc.Brain.StateName;
        }

        /// <summary>Adds what has happened since it was last asked, which must be before each tick and after it.</summary>
        public void Take(List<GameEvent> events)
        {
            if (tick != world.Tick)
                (tick, told) = (world.Tick, 0);
            for (; told < world.Marks.Count; told++)
            {
                var mark = world.Marks[told];
                events.Add(
                    new GameEvent
                    {
                        Tick = tick,
                        Type = mark.Type,
                        NpcId = mark.NpcId,
                        Player = mark.Player,
                        Subject = mark.Subject,
                    }
                );
            }
            foreach (var npc in world.Npcs)
            {
                string from = states.Get(npc, null),
                    to = npc.Brain.StateName;
                if (from == to)
                    continue;
                states[npc] = to;
                events.Add(
                    from == null ? About(npc, GameEventType.Spawned) : About(npc, GameEventType.StateChanged, from, to)
                );
                if (npc.Brain.State == StateKind.Down)
                    events.Add(About(npc, GameEventType.Died));
            }
            if (states.Count > world.Npcs.Count)
                TakeRemoved(events);
        }

        void TakeRemoved(List<GameEvent> events)
        {
            foreach (var npc in states.Keys.Except(world.Npcs).ToList())
            {
                states.Remove(npc);
                events.Add(About(npc, GameEventType.Removed));
            }
        }

        GameEvent About(NpcState npc, GameEventType type, string from = null, string to = null) =>
            new GameEvent
            {
                Tick = tick,
                Type = type,
                NpcId = npc.Authored.Id,
                From = from,
                To = to,
            };
    }
}
