using Picket;
using Picket.Runtime;

/// <summary>What a game's programmer would meet in the depot level. tests/engines/unity-api.ts has the answers.</summary>
static class Api
{
    public static string Answer(string name, string export)
    {
        try
        {
            return FormattableString.Invariant($"{Try(name, export)}");
        }
        catch (Exception error) when (error is ArgumentException or InvalidOperationException)
        {
            return error.Message;
        }
    }

    static Game Steps(Game game, int ticks)
    {
        for (int tick = 0; tick < ticks; tick++)
            game.Step();
        return game;
    }

    static object Try(string name, string export)
    {
        var game = new Game(export);
        Game WithRadio(Func<NodeCall, Status> radio) =>
            new(
                export,
                new GameOptions
                {
                    Conditions = { ["Has signal"] = call => call.Game.Tick > 0 },
                    Actions = { ["radio"] = radio },
                }
            );
        switch (name)
        {
            case "marked":
                return new Game("\uFEFF" + export.Replace("\n", "\r\n")).Hash == game.Hash;
            case "generic":
                return new Game(export.Replace("picket-unity", "picket-generic"));
            case "newer":
                return new Game(export.Replace("\"formatVersion\": 2", "\"formatVersion\": 3"));
            case "cut":
                return new Game("{\n\"format\": [1,\n");
            case "twice":
                return new Game("{\"width\": 1, \"width\": 2}");
            case "deep":
                return new Game(new string('[', 100_000));
            case "mistyped":
                return new Game(export.Replace("\"width\": 16", "\"width\": \"16\""));
            case "noNpc":
                return game.Npc("Bob");
            case "noNode":
                return new Game(export, new GameOptions { Actions = { ["Has signal"] = _ => Status.Success } });
            case "range":
                game.AddSmoke(new Point(1, 1), radius: 99);
                return null;
            case "nan":
                game.PlacePlayer(new Point(double.NaN, 1));
                return null;
            case "kind":
                game.SetVariable("Alarm", 3);
                return null;
            case "toggle":
                game.Raise(Effect.ToggleVariable("Ammo", "Ann"));
                return null;
            case "loneHalt":
                return new Game(export, new GameOptions { Halts = { ["Radio"] = _ => { } } });
            case "keptCall":
                NodeCall kept = null;
                Steps(WithRadio(call => (kept = call).IsStart ? Status.Running : default), 1);
                return kept.Npc;
            case "noLists":
                return new Game(
                        export.Replace("\"links\": []", "\"links\": null").Replace("\"abilities\"", "\"gone\"")
                    ).Hash == game.Hash;
            case "otherNpcs":
                return new Game(export.Replace("\"ann\"", "\"bea\""), new GameOptions { Saved = game.Save() });
            case "whose":
                return game.Variable("Ammo");
            case "noPlaytest":
                return game.Playtest();
            case "damaged":
                return new Game(export, new GameOptions { Saved = game.Save().Replace("[0,", "[1,") });
            case "noParameter":
                return Steps(WithRadio(call => (Status)call.Number("words")), 1);
            case "stepInNode":
                return Steps(WithRadio(call => (Status)call.Game.Step().Count), 1);
            case "properties":
                return $"{game.Properties["music"].Text} {game.Npc(game.Spawn("grunt", new Point(2, 2))).Properties["loot"].Number}";
            case "world":
                return $"{game.ToWorld(new Point(2, 1))} {game.FromWorld(new Point(2, 5))}";
            case "longFrame":
                game.Update(60);
                return game.Tick;
            case "parameters":
                string given = null;
                Steps(
                    WithRadio(call =>
                        (
                            given =
                                $"{call.Number("channel")} {call.Flag("urgent")} {call.Text("words")} {call.Place("from")}"
                        ) == ""
                            ? default
                            : Status.Running
                    ),
                    1
                );
                return given;
            case "throws":
                game = WithRadio(_ => throw new TimeoutException());
                try
                {
                    game.Step();
                }
                catch (TimeoutException)
                {
                    return $"{game.Tick} {game.Npc("Ann").State}";
                }
                return null;
            case "listens":
                var heard = new List<string>();
                Action stop = game.On(GameEventType.Died, died => heard.Add(died.NpcId));
                game.Damage("Ann", 500);
                Steps(game, 2);
                stop();
                game.Damage(game.Spawn("Grunt", new Point(2, 2)), 100);
                Steps(game, 2);
                return string.Join(' ', heard);
            case "removesInLoop":
                game.Spawn("Grunt", new Point(2, 2));
                foreach (var npc in game.Npcs)
                    game.Remove(npc.Id);
                return game.Npcs.Count;
            case "selfTest":
                var data = Game.ReadExport(export);
                int failures = SelfTest.Failures(data).Count;
                data.npcs[0].speed += 1e-12;
                return $"{failures} {SelfTest.Failures(data).Count}";
            default:
                throw new NotSupportedException(name);
        }
    }
}
