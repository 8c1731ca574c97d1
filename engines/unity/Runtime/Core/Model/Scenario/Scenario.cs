using System;
using System.Collections.Generic;
using System.Linq;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>The player goes to the cell, does something there, and then waits.</summary>
    sealed class PlayerStep
    {
        public readonly Cell Cell;
        public readonly Cell? Aim;
        public readonly Gait Gait;
        public readonly string Action;

        /// <summary>The wait lasts at least until that time of the scenario.</summary>
        public readonly double Wait,
            Until;

        public PlayerStep(Json json)
        {
            (Cell, Aim, Gait) = (json["cell"].Cell, json["aim"].CellOrNull, json["gait"].Or("walk").As<Gait>());
            (Action, Wait, Until) = (
                json["action"].Or("none").Text,
                json["wait"].Or(0).Number,
                json["until"].Or(0).Number
            );
        }
    }

    /// <summary>One of the editor's scenarios, less its expectations. A new one is the level as it stands.</summary>
    sealed class Scenario
    {
        public readonly Dictionary<string, double> NpcHealth = new Dictionary<string, double>();

        /// <summary>Its events, and then what a game did.</summary>
        public readonly List<Input> Inputs = new List<Input>();
        public uint Seed = 1;

        /// <summary>Where a game had each player begin. They take the place of the scenario's own.</summary>
        public Point[] Starts;

        /// <summary>Null unless it was recorded in a game.</summary>
        public List<GivenAnswer> Answers;
        readonly List<(Cell? Start, PlayerStep[] Path)> players = new List<(Cell?, PlayerStep[])> { (null, null) };

        public static Scenario From(Json json)
        {
            static PlayerStep[] PathOf(Json steps) => steps.Items.Select(step => new PlayerStep(step)).ToArray();
            var scenario = new Scenario { Seed = (uint)json["seed"].Or(1).Between(0, uint.MaxValue) };
            scenario.players[0] = (json["playerStart"].CellOrNull, PathOf(json["playerPath"]));
            foreach (var player in json["morePlayers"].Items)
                scenario.players.Add((player["start"].Cell, PathOf(player["path"])));
            foreach (string id in json["npcHealth"].Keys)
                scenario.NpcHealth[id] = json["npcHealth"][id].Between(0, 100);
            foreach (var each in json["events"].Items)
                scenario.Inputs.Add(
                    new Input
                    {
                        Type = InputType.Raise,
                        Tick = ToTicks(each["at"].Or(0).Number),
                        Player = 1,
                        Event = new ScenarioEvent(each),
                    }
                );
            var playtest = json["playtest"];
            if (playtest.IsNull)
                return scenario;
            if (playtest["corner"].CellOrNull is Cell corner && corner != default)
                throw playtest["corner"].Wrong("the playtest must be in the cells that the export has");
            scenario.Starts = playtest["players"].Items.Select(start => start.Point).ToArray();
            scenario.Inputs.AddRange(playtest["inputs"].Items.Select(Input.From));
            scenario.Answers = playtest["answers"].Items.Select(GivenAnswer.From).ToList();
            return scenario;
        }

        public IEnumerable<PlayerState> SpawnPlayers(Level level)
        {
            if (Starts != null)
                return Starts.Select((start, index) => new PlayerState(level, index + 1, level.ClampPoint(start)));
            var marker = level.Data.markers?.FirstOrDefault(each => each.role == "player");
            return players
                .Select(
                    (player, index) =>
                        (player.Start ?? (marker == null ? null : level.CellFrom(marker.cell))) is Cell start
                            ? new PlayerState(level, index + 1, level.ClampCell(start).Centre, player.Path)
                            : null
                )
                .Where(player => player != null);
        }
    }
}
