using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>A game's code for its own nodes, or a recording of what that answered.</summary>
    interface IOwnCode
    {
        /// <summary>Null leaves the node to its stand-in.</summary>
        Status? Answer(NpcState npc, FlatNode node, bool isStart);

        void Halt(NpcState npc, FlatNode node);
    }

    /// <summary>The state of a run, with the maps that follow from it.</summary>
    class World : WorldState
    {
        public readonly Level Level;
        public readonly Scenario Scenario;
        public readonly Navigator Navigator;
        public readonly SightGrid Sight;

        /// <summary>What has happened on the current tick.</summary>
        public List<Mark> Marks = new List<Mark>(64);

        /// <summary>Effects that wait for the end of the tick.</summary>
        public readonly List<(EffectData[] Effects, Cause Cause)> Raised = new List<(EffectData[], Cause)>(64);

        /// <summary>The NPCs who were down when this tick's thinking began.</summary>
        public readonly List<NpcState> Bodies = new List<NpcState>();
        public IOwnCode OwnCode;
        public int MapRevision;

        // Working space that is kept from tick to tick, so that a tick allocates nothing.
        public readonly Crowd Crowd;
        public readonly Choosing Choosing;
        public readonly Spread Spread;
        public readonly Frontier Losses;
        public readonly Cover Cover = new Cover();
        public readonly List<Disc> Discs = new List<Disc>(Mover.Room);
        public readonly List<Actor> Named = new List<Actor>();
        public readonly List<Value> Parameters = new List<Value>(1024);
        public readonly Dictionary<string, string> Tags = new Dictionary<string, string>();
        readonly List<int> changedCells = new List<int>();

        public World(Level level, Scenario scenario)
            : base(level)
        {
            (Level, Scenario, Navigator) = (level, scenario, new Navigator(level));
            Sight = new SightGrid(level, Navigator.Conditions);
            (Crowd, Choosing, Spread, Losses) = (
                new Crowd(this),
                new Choosing(this),
                new Spread(level.CellCount),
                new Frontier(level.CellCount)
            );
            RefreshMaps();
            Npcs.AddRange(level.Npcs.All.Select(authored => new NpcState(this, authored)));
            Players.AddRange(scenario.SpawnPlayers(level));
            MakeRoom();
        }

        public SettingsData Settings => Level.Settings;

        /// <summary>Call after the list of NPCs has changed.</summary>
        public void MakeRoom()
        {
            Bodies.Capacity = Math.Max(Bodies.Capacity, Npcs.Count);
            Named.Capacity = Math.Max(Named.Capacity, Npcs.Count + 1);
            Crowd.MakeRoom(Npcs.Count);
        }

        /// <param name="player">The one that an NPC's mark concerns.</param>
        public void Mark(GameEventType type, Actor actor = null, Item subject = null, PlayerState player = null) =>
            Mark(type, actor, subject?.Named, player);

        public void Mark(GameEventType type, Actor actor, Named? subject, PlayerState player = null) =>
            Marks.Add(
                new Mark(type, (actor as NpcState)?.Authored.Id, subject, (actor as PlayerState ?? player)?.Number ?? 0)
            );

        /// <summary>Has the effects happen at the end of this tick.</summary>
        public void Raise(EffectData[] effects, in Cause cause)
        {
            if (effects?.Length > 0)
                Raised.Add((effects, cause));
        }

        /// <summary>Call after smoke has come or gone.</summary>
        public void RefreshSight()
        {
            Sight.ClearSmoke();
            foreach (var cloud in Clouds)
                if (cloud.IsSmoke)
                    foreach (int cell in cloud.Cells)
                        Sight.AddSmoke(cell);
        }

        /// <summary>Call after a door, a link, a lamp, a wall or a hazard has changed.</summary>
        public void RefreshMaps()
        {
            var conditions = Navigator.Conditions;
            int destroyed = conditions.Destroyed.Count;
            changedCells.Clear();
            conditions.AddCellsTo(changedCells);
            conditions.Follow(this);
            Amend(conditions);
            conditions.AddCellsTo(changedCells);
            foreach (int cell in changedCells)
                Sight.Refresh(cell);
            foreach (var lamp in Level.Lamps.All)
                if (Level.Light != null && IsLampOn(lamp))
                    Lamplight.Add(Sight, lamp, conditions.Lamplight);
            foreach (var cloud in Clouds)
            {
                cloud.SpreadIn(Sight);
                if (cloud.Cost == 0)
                    continue;
                foreach (int cell in cloud.Cells)
                    conditions.AddedCost[cell] = conditions.AddedCost.GetValueOrDefault(cell) + cloud.Cost;
            }
            conditions.AddCellsTo(changedCells);
            Navigator.Refresh(changedCells, destroyed != conditions.Destroyed.Count);
            RefreshSight();
            MapRevision++;
        }

        /// <summary>Adds what has been done to the map by other means than effects.</summary>
        protected virtual void Amend(Conditions conditions) { }
    }
}
