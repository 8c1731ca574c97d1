using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>A run of a scenario. Decide runs tick 0, unless a saved state takes its place.</summary>
    class Simulation : World
    {
        readonly Dictionary<int, List<Input>> inputsByTick = new Dictionary<int, List<Input>>();

        public Simulation(Level level, Scenario scenario)
            : base(level, scenario)
        {
            foreach (var input in scenario.Inputs)
            {
                if (!inputsByTick.TryGetValue(input.Tick, out var inputs))
                    inputsByTick[input.Tick] = inputs = new List<Input>();
                inputs.Add(input);
            }
            if (scenario.Answers != null)
                OwnCode = new RecordedCode(this, scenario.Answers);
        }

        public void Step()
        {
            Hash = TraceHash.FoldTick(this);
            Tick++;
            Marks.Clear();
            this.Expire();
            Crowd.MoveNpcs();
            foreach (var player in Players)
                this.MovePlayer(player);
            foreach (var npc in Npcs)
                this.TakeHazardDamage(npc);
            foreach (var player in Players)
                this.TakeHazardDamage(player);
            Decide();
        }

        /// <summary>Events come last, so that one that a game raises after the tick replays as one of the scenario's.</summary>
        public void Decide()
        {
            foreach (var player in Players)
                this.FollowScript(player);
            this.WatchZones();
            Bodies.Clear();
            foreach (var npc in Npcs)
            {
                this.Perceive(npc);
                if (npc.Health == 0 && !npc.InReserve)
                    Bodies.Add(npc);
            }
            foreach (var npc in Npcs)
                npc.Brain.Think();
            if (this.RunDoors())
                this.MapChanged();
            this.ApplyRaised();
            if (inputsByTick.TryGetValue(Tick, out var inputs))
                foreach (var input in inputs)
                    this.ApplyInput(input);
        }
    }
}
