using Picket;
using Picket.Runtime;
using Picket.Runtime.Core;

/// <summary>A run as tests/fidelity/jobs.ts describes it, played through the public API alone.</summary>
sealed class Job
{
    public readonly int Ticks;
    readonly Json job;
    readonly LevelData export;
    readonly ILookup<int, Json> calls;
    Game game;
    Digest seen = new();

    public Job(string path)
    {
        job = JsonReader.Read(File.ReadAllText(path), "job");
        export = Game.ReadExport(File.ReadAllText(job["export"].Text));
        (Ticks, calls) = (job["ticks"].Int, job["calls"].Items.ToLookup(call => call["tick"].Int));
    }

    public Game Start(string saved = null)
    {
        var options = new GameOptions { Saved = saved };
        if (job["scenario"].IsNull)
            (options.Seed, options.Record, options.Players) = (
                (uint)job["seed"].Number,
                true,
                job["players"].Items.Select(start => start.Point).ToList()
            );
        else
            options.Scenario = job["scenario"].Text;
        if (job["hasCode"].Or(false).Flag)
        {
            options.Conditions["luck"] = call => call.Game.Tick % 37 < 3;
            options.Actions["act"] = Act;
            options.Halts["act"] = call => call.Game.Raise(Effect.ToggleVariable("flag"));
        }
        game = new Game(export, options);
        // Each later frame then runs one tick, and leaves the poses part of the way to the next.
        game.Update(0.03);
        return game;
    }

    public string Trace()
    {
        var (digests, views, resumeAt) = (new List<string>(), new List<string>(), job["resumeAt"].Int);
        string saved = null;
        Play(
            Ticks,
            () =>
            {
                digests.Add(game.Digest());
                views.Add(View());
                if (game.Tick != resumeAt)
                    return;
                saved = game.Save();
                Start(job["saved"].Text);
            }
        );
        return JsonWriter.Write(
            new JsonObject
            {
                ["digests"] = digests,
                ["views"] = views,
                ["hash"] = game.Hash,
                ["saved"] = saved,
                ["playtest"] = job["scenario"].IsNull ? game.Playtest() : null,
                ["selfTest"] = job["selfTest"].Flag ? SelfTest.Failures(export) : null,
            }
        );
    }

    public string SaveOn(int tick)
    {
        Play(
            tick,
            () =>
            {
                if (game.Tick == job["resumeAt"].Int && game.Tick < tick)
                    Start(job["saved"].Text);
            }
        );
        return game.Save();
    }

    static Status Act(NodeCall call)
    {
        if (call.IsStart && call.Flag("loud"))
            call.Game.MakeNoise(call.Place("where") ?? call.Npc.Position, call.Number("size") > 2 ? 3 : 6);
        return (Status)((call.Game.Tick / 4 + call.Text("word").Length) % 3);
    }

    void Play(int ticks, Action onTick)
    {
        for (Start(); ; )
        {
            foreach (var call in calls[game.Tick])
                seen.Text(Calls.Try(game, call));
            onTick();
            if (game.Tick == ticks)
                return;
            foreach (var happened in game.Update(0.05))
                seen.Text(
                    $"{happened.Tick} {Json.WordFor(happened.Type)} {happened.NpcId} {happened.Player} {happened.Subject?.Name} {happened.From} {happened.To}"
                );
        }
    }

    /// <summary>Of the events and the answers since the last tick, and of all that a game can read.</summary>
    string View()
    {
        foreach (var npc in game.Npcs)
        {
            See(
                npc,
                npc.Suspicion,
                npc.Velocity.X,
                npc.Velocity.Y,
                npc.LastKnown?.X ?? -1,
                npc.Route.Select(point => point.X).LastOrDefault(),
                npc.Route.Count()
            );
            seen.Text(
                $"{npc.Id} {npc.Name} {npc.Type?.Name} {npc.State} {npc.Target} {(npc.SeesPlayer ? 1 : 0)} {npc.Properties.Count}"
            );
        }
        foreach (var player in game.Players)
        {
            See(player);
            seen.Text($"{player.Number} {Json.WordFor(player.Gait)} {player.HiddenIn}");
        }
        foreach (var door in game.Doors)
            seen.Text(
                $"{door.Id} {(int)door.Cell.X} {(int)door.Cell.Y} {door.Height} {(door.IsOpen ? 1 : 0)} {Json.WordFor(door.OpensFor)}"
            );
        foreach (var prop in game.Props)
            seen.Text($"{prop.Id} {prop.Facing} {(prop.IsEnabled ? 1 : 0)} {prop.TimesUsed}");
        foreach (var lamp in game.Lamps)
            seen.Text($"{lamp.Id} {lamp.Brightness} {(lamp.IsEnabled ? 1 : 0)}");
        string view = seen.ToString();
        seen = new Digest();
        return view;
    }

    void See(Agent agent, params double[] more)
    {
        foreach (
            double value in more.Concat(
                new[] { agent.Pose.Position.X, agent.Pose.Position.Y, agent.Pose.Facing, agent.Health }
            )
        )
            seen.Real(value);
        seen.Text(agent.LinkId ?? "");
    }
}
