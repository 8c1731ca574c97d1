using System;
using System.Collections.Generic;
using System.Linq;
using Picket.Runtime.Core;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime
{
    /// <summary>Keeps what the editor needs to play a game's run again. It ends where the longest scenario does.</summary>
    sealed class Recorder
    {
        /// <summary>It ends this far short of the limit, which leaves room for the rest of its last tick.</summary>
        const int MostKept = Limits.Inputs - 4 * Limits.Objects;

        readonly Simulation simulation;
        readonly uint seed;
        readonly List<Point> players;
        readonly List<Input> inputs = new List<Input>();
        readonly List<GivenAnswer> answers = new List<GivenAnswer>();
        readonly Dictionary<(string, string, int), Status> lastAnswers =
            new Dictionary<(string, string, int), Status>();
        (int Ticks, string Hash)? end;

        public Recorder(Simulation simulation) =>
            (this.simulation, seed, players) = (
                simulation,
                simulation.Scenario.Seed,
                simulation.Players.ConvertAll(player => player.At)
            );

        /// <summary>Goes on from a playtest so far.</summary>
        public Recorder(Simulation simulation, Json file)
            : this(simulation)
        {
            players = file["players"].Items.Select(start => start.Point).ToList();
            inputs.AddRange(file["inputs"].Items.Select(Input.From));
            foreach (var answer in file["answers"].Items)
                Add(GivenAnswer.From(answer));
            if (file["ticks"].Int < simulation.Tick)
                end = (file["ticks"].Int, file["hash"].Text);
        }

        public void Add(in Input input)
        {
            if (end != null)
                return;
            // A game places its players on every frame, and only the last before a tick counts.
            // The first is kept too, as it may be the one that added them.
            for (int index = inputs.Count - 1, last = -1; input.Type == InputType.Place && index >= 0; index--)
            {
                var earlier = inputs[index];
                if (earlier.Type != InputType.Place || earlier.Tick != input.Tick)
                    break;
                if (earlier.Player != input.Player)
                    continue;
                if (last >= 0)
                {
                    inputs[last] = input;
                    return;
                }
                last = index;
            }
            inputs.Add(input);
        }

        public void Add(in GivenAnswer answer)
        {
            if (end != null || (lastAnswers.TryGetValue(answer.Asked, out var last) && last == answer.Status))
                return;
            lastAnswers[answer.Asked] = answer.Status;
            answers.Add(answer);
        }

        public void BeforeStep()
        {
            if (simulation.Tick >= ToTicks(Limits.Seconds) || Math.Max(inputs.Count, answers.Count) >= MostKept)
                end ??= (simulation.Tick, TraceHash.Of(simulation));
        }

        public string Text() =>
            JsonWriter.Write(
                new JsonObject
                {
                    ["format"] = "picket-playtest",
                    ["formatVersion"] = 1,
                    ["level"] = simulation.Level.Data.name,
                    ["seed"] = seed,
                    ["ticks"] = end?.Ticks ?? simulation.Tick,
                    ["hash"] = end?.Hash ?? TraceHash.Of(simulation),
                    ["players"] = players,
                    ["inputs"] = inputs.Select(input => input.ToJson()),
                    ["answers"] = answers.Select(answer => answer.ToJson()),
                }
            );
    }
}
