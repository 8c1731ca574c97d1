using Picket.Runtime;
using Picket.Runtime.Core;

/// <summary>The calls of tests/fidelity/calls.ts.</summary>
static class Calls
{
    public static string Try(Game game, Json call)
    {
        try
        {
            return Make(game, call);
        }
        catch (Exception error) when (error is ArgumentException or InvalidOperationException)
        {
            return "refused";
        }
    }

    static string Make(Game game, Json call)
    {
        var (at, step, gait, player) = (
            call["at"].Point,
            call["step"].Point,
            call["gait"].As<Gait>(),
            call["player"].Int
        );
        var (npc, amount, facing) = (call["npc"].Text, call["amount"].Number, call["facing"].Raw as double?);
        switch (call["name"].Text)
        {
            case "addPlayer":
                return $"{game.AddPlayer(at)}";
            case "removePlayer":
                game.RemovePlayer(player);
                break;
            case "placePlayer":
                game.PlacePlayer(at, gait, player);
                break;
            case "slidePlayer":
                game.SlidePlayer(step, gait, player);
                break;
            case "steerPlayer":
                game.SteerPlayer(step, gait, player);
                break;
            case "sendPlayer":
                game.SendPlayer(at, gait, player);
                break;
            case "setPlayerHealth":
                game.SetPlayerHealth(amount, player);
                break;
            case "use":
                game.Use(player);
                break;
            case "throwNoise":
                game.ThrowNoise(at, player);
                break;
            case "takeDown":
                game.TakeDown(player);
                break;
            case "spawn":
                return game.Spawn(
                    "Recruit",
                    at,
                    facing: facing ?? 0,
                    route: player == 1 ? "a" : null,
                    tags: new[] { "npc" }
                );
            case "remove":
                game.Remove(npc);
                break;
            case "teleport":
                game.Teleport(npc, at, facing);
                break;
            case "placeNpc":
                game.PlaceNpc(npc, game.Npc(npc).Position + step, facing);
                break;
            case "setHealth":
                game.SetHealth(npc, amount);
                break;
            case "setNumber":
                game.SetVariable("count", amount, npc);
                break;
            case "setPlace":
                game.SetVariable("spot", at, npc);
                break;
            case "variable":
                return $"{(game.Variable("flag").Flag ? 1 : 0)} {Math.Floor(game.Variable("count", npc).Number)}";
            case "findRoute":
                var route = game.FindRoute(game.Npc(npc).Position, at, "Climber");
                return $"{Json.WordFor(route.Status)} {route.Cost} {route.Cells.Count} {string.Concat(route.Points.Select(point => $"{(int)point.Cell.Y}{point.LinkId}"))}";
            case "look":
                return $"{(game.HasLineOfSight(game.Npc(npc).Position, at) ? 1 : 0)} {(game.IsBlocked(at) ? 1 : 0)} {Math.Floor(game.ToWorld(at).Y)}";
            default:
                game.Raise(EffectOf(call["effect"], at), player);
                break;
        }
        return "";
    }

    static Effect EffectOf(Json effect, Point at)
    {
        string Text(string key) => effect[key].Raw as string;
        double? Number(string key) => effect[key].Raw as double?;
        bool? Switch(string key) => effect["toggle"].Or(false).Flag ? null : effect[key].Flag;
        return Text("type") switch
        {
            "noise" => Effect.Noise(at, Number("loudness")),
            "smoke" => Effect.Smoke(at, Number("radius"), Number("seconds")),
            "hazard" => Effect.Hazard(at, Number("radius"), Number("seconds")),
            "destroy" => Effect.Destroy(at),
            "damage" => Effect.Damage(Text("npcId"), Number("amount").Value),
            "door" => Effect.Door(Text("doorId"), Switch("open")),
            "lock" => Effect.Lock(Text("doorId"), effect["opensFor"].As<OpensFor>()),
            "link" => Effect.Link(Text("linkId"), Switch("enabled")),
            "lamp" => Effect.Lamp(Text("lampId"), Switch("enabled")),
            "prop" => Effect.Prop(Text("propId"), Switch("enabled")),
            "setVariable" => Effect.AddToVariable("count", 1, Text("npcId")),
            "ability" => Effect.Ability(Text("ability"), effect["granted"].Flag, Text("npcId")),
            "wake" => Effect.Wake(Text("npcId")),
            _ => Effect.Alert(at, Text("team")),
        };
    }
}
