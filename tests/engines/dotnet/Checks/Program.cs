// Answers each line of questions.txt with a line, using the package's core.
using System.Text.Json;
using System.Text.Json.Serialization;
using Picket;

// Like JsonUtility, this reads public fields by their exact names. A key with no field is an error.
var options = new JsonSerializerOptions
{
    IncludeFields = true,
    UnmappedMemberHandling = JsonUnmappedMemberHandling.Disallow,
};
var eyes = new NpcData
{
    sightRange = 5,
    loseSightRange = 7,
    sightAngle = 90,
    nearRange = 1,
};
Level level = null;
Guard guard = null;
foreach (string line in File.ReadLines(Path.Combine(args[0], "questions.txt")))
    Console.WriteLine(Answer(line.Split(' ')));

static GridPoint PointOf(string text) => new(double.Parse(text.Split(',')[0]), double.Parse(text.Split(',')[1]));
static Cell CellOf(string text) => new((int)PointOf(text).x, (int)PointOf(text).y);
static string Bits(double number) => BitConverter.DoubleToInt64Bits(number).ToString("x");
static string Lower(object value) => value.ToString().ToLowerInvariant();

string Answer(string[] words)
{
    switch (words[0])
    {
        case "load":
            level = new Level(
                JsonSerializer.Deserialize<LevelData>(File.ReadAllText(Path.Combine(args[0], words[1])), options)
            );
            return "";
        case "api":
            return Api.Answer(words[1], File.ReadAllText(Path.Combine(args[0], "depot.json")));
        case "number":
            return Bits(Picket.Runtime.Core.JsonReader.NumberFrom(words[1]));
        case "track":
            string mark = "";
            guard.Caught += () => mark = "!";
            return string.Join(
                ' ',
                words
                    .Skip(1)
                    .Select(player =>
                    {
                        mark = "";
                        guard.Step(PointOf(player));
                        return $"{guard.State}{mark}:{Bits(guard.Walker.Position.x)}:{Bits(guard.Walker.Position.y)}";
                    })
            );
        case "errand":
            var status = Status.Running;
            guard.Custom["patrol"] = (_, _) => status = guard.Walker.GoTo(level.RouterFor(), CellOf(words[1]));
            for (int tick = 0; tick < 400 && status == Status.Running; tick++)
                guard.Step(null);
            return Lower(status == Status.Success && guard.Walker.Position.Cell == CellOf(words[1]));
        case "escort":
            var pet = new Walker(level.Data.npcs[0]);
            guard.Custom["seesPlayer"] = (_, _) =>
                pet.GoTo(level.RouterFor(), CellOf(words[1])) == Status.Running ? Status.Failure : default;
            for (int tick = 0; tick < 100; tick++)
                guard.Step(null);
            return $"{guard.State} {pet.Position.Cell}";
        case "otherTree":
            guard = new Guard(
                level,
                new NpcData
                {
                    cell = CellOf(words[1]),
                    speed = 2,
                    health = 100,
                    routeId = "walk",
                },
                new HashSet<CoverPointData>()
            );
            var other = new BehaviorTree(level.Data.trees.First(entry => entry.id == "classic"), guard);
            for (int tick = 0; tick < 100; tick++)
            {
                guard.Step(null);
                other.Tick();
            }
            return $"{guard.State} {guard.Walker.Position.Cell}";
        case "paint":
            level.SetTerrain(CellOf(words[1]), words[2]);
            return "";
        case "close":
            level.SetDoorOpen(CellOf(words[1]), false);
            return "";
        case "hazard":
            level.SetAddedCost(CellOf(words[1]), int.Parse(words[2]));
            return "";
        case "disable":
            level.SetLinkEnabled(words[1], false);
            return "";
        case "spawn":
            guard = new Guard(level, level.Data.npcs[0], new HashSet<CoverPointData>());
            return "";
        case "type":
            return level.TypeOf(level.Data.npcs[0])?.name ?? "none";
        case "costs":
            return Lower(
                level.Data.profiles.All(profile =>
                    profile
                        .costs.Select(
                            (cost, index) => level.RouterFor(profile.id).Grid.CostAt(level.CellAt(index)) == cost
                        )
                        .All(same => same)
                )
            );
        case "world":
            var world = level.ToWorld(CellOf(words[1]).Centre);
            return $"{world.x},{world.z} {level.ToGrid(world.x, world.z).Cell}";
        case "route":
            var route = level.RouterFor(words[1]).FindRoute(CellOf(words[2]), CellOf(words[3]));
            var steps = route.Steps.Select(step => $"{step.Cell}:{step.Terrain.id}:{step.Ability}:{step.Link?.id}");
            var points = level.RouterFor(words[1]).PointsOf(route).Select(step => step.Cell);
            return $"{Lower(route.Status)} {route.Cost} {string.Join(' ', steps)} / {string.Join(' ', points)}";
        case "sight":
            var (a, b) = (PointOf(words[1]), PointOf(words[2]));
            return Lower(
                $"{level.Sight.HasLine(a, b)} {level.Sight.CanSee(eyes, a, double.Parse(words[3]), b, words[4] == "1", words[5] == "1")}"
            );
        case "cover":
            var (router, from, threat) = (level.RouterFor(words[1]), CellOf(words[2]), PointOf(words[3]));
            return $"{router.ChooseCover(from, threat, level.Data.coverPoints)?.id ?? "none"} {router.FleeCell(from, threat)}";
        case "tree":
            var leaves = new ScriptedLeaves(words[2]);
            var tree = new BehaviorTree(level.Data.trees.First(entry => entry.id == words[1]), leaves);
            for (int tick = 0; tick < 60; tick++)
                leaves.Log.Add(Lower(tree.Tick()));
            return string.Join(' ', leaves.Log);
        case "guard":
            guard.Health = double.Parse(words[2]);
            for (int tick = 0; tick < int.Parse(words[1]); tick++)
                guard.Step(words.Length > 3 ? PointOf(words[3]) : null);
            return $"{guard.State} {guard.Walker.Position.Cell}";
        case "visits":
            string link = null;
            guard.Walker.StepStarted += step => link ??= step.Link?.id;
            for (
                int tick = 0;
                tick < int.Parse(words[2]) && !guard.Walker.Position.Cell.Equals(CellOf(words[1]));
                tick++
            )
                guard.Step(null);
            return $"{Lower(guard.Walker.Position.Cell.Equals(CellOf(words[1])))} {link}";
        default:
            throw new ArgumentException($"Unknown question: {words[0]}");
    }
}

class ScriptedLeaves(string script) : ILeaves
{
    public readonly List<string> Log = [];
    int asked;

    public Status Tick(NodeData node, bool isStart)
    {
        Log.Add((isStart ? "+" : "=") + node.id);
        return script[asked++ % script.Length] switch
        {
            's' => Status.Success,
            'f' => Status.Failure,
            _ => Status.Running,
        };
    }

    public void Halt(NodeData node) => Log.Add("-" + node.id);
}
