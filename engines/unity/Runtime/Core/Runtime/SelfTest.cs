using System.Collections.Generic;

namespace Picket.Runtime
{
    /// <summary>Shows whether this build computes as the editor does. A compiler that fuses a multiply and an add does not.</summary>
    public static class SelfTest
    {
        /// <summary>Replays the export's scenarios, and gives a line for each whose hash is not the editor's.</summary>
        public static IReadOnlyList<string> Failures(LevelData export)
        {
            if (!(export?.selfTests?.Length > 0))
                return new[] { "The export has no self-tests. Export the level again." };
            var failures = new List<string>();
            foreach (var test in export.selfTests)
            {
                var game = new Game(export, new GameOptions { Scenario = test.scenario });
                while (game.Tick < test.ticks)
                    game.Step();
                if (game.Hash != test.hash)
                    failures.Add(
                        $"\"{test.name}\" has the hash {game.Hash} on tick {test.ticks}, where the editor has {test.hash}."
                    );
            }
            return failures;
        }
    }
}
