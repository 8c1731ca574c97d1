using System;
using System.Collections.Generic;
using System.Linq;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>How a game spawned an NPC.</summary>
    sealed class Arrival
    {
        public string NpcId,
            Name,
            TypeId,
            RouteId;
        public Cell Cell;
        public int Facing;
        public List<string> Tags = new List<string>();

        public static Arrival From(Json json) =>
            new Arrival
            {
                NpcId = json["npcId"].Text,
                Name = json["name"].Text,
                TypeId = json["typeId"].Text,
                Cell = json["cell"].Cell,
                Facing = json["facing"].Int,
                RouteId = json["routeId"].IsNull ? null : json["routeId"].Text,
                Tags = json["tags"].Items.Select(tag => tag.Text).ToList(),
            };

        public JsonObject ToJson() =>
            new JsonObject
            {
                ["npcId"] = NpcId,
                ["name"] = Name,
                ["typeId"] = TypeId,
                ["cell"] = Cell,
                ["facing"] = Facing,
                ["routeId"] = RouteId,
                ["tags"] = Tags,
            };

        /// <summary>Null where the level lacks the type.</summary>
        public Authored AuthoredIn(Level level) =>
            level.NpcTypes[TypeId]?.Data is not NpcTypeData type
                ? null
                : new Authored(
                    level,
                    new NpcData
                    {
                        id = NpcId,
                        name = Name,
                        typeId = TypeId,
                        cell = level.Exported(Cell),
                        facing = (Facing + 90) % 360,
                        routeId = RouteId,
                        tags = Tags.ToArray(),
                        properties = type.properties,
                        profileId = type.profileId,
                        treeId = type.treeId,
                        speed = type.speed,
                        turnRate = type.turnRate,
                        health = type.health,
                        sightRange = type.sightRange,
                        sightAngle = type.sightAngle,
                        loseSightRange = type.loseSightRange,
                        detectionSeconds = type.detectionSeconds,
                        memorySeconds = type.memorySeconds,
                        team = type.team,
                        nearRange = type.nearRange,
                        hearingPercent = type.hearingPercent,
                    }
                );
    }

    enum InputType
    {
        Raise,
        Place,
        Head,
        Leave,
        Spawn,
        Remove,
        Teleport,
        Report,
        NpcHealth,
        PlayerHealth,
    }

    /// <summary>What a game does to a run. Each type sets only its own fields.</summary>
    struct Input
    {
        public InputType Type;
        public int Tick,
            Player;
        public string NpcId;
        public Point At;
        public double? Facing;
        public Gait Gait;
        public double Health;
        public Cell? Cell;
        public ScenarioEvent Event;
        public Arrival Arrival;

        readonly bool IsOfPlayer =>
            Type is InputType.Raise or InputType.Place or InputType.Head or InputType.Leave or InputType.PlayerHealth;

        readonly bool IsPose => Type is InputType.Teleport or InputType.Report;

        readonly bool HasPoint => IsPose || Type is InputType.Place or InputType.Head;

        readonly bool HasHealth => Type is InputType.NpcHealth or InputType.PlayerHealth;

        public static Input From(Json json)
        {
            var input = new Input { Type = json["type"].As<InputType>(), Tick = ToTicks(json["at"].Number) };
            if (input.IsOfPlayer)
                input.Player = (int)json["player"].Between(1, Limits.Players);
            else if (input.Type == InputType.Spawn)
                input.Arrival = Arrival.From(json["arrival"]);
            else
                input.NpcId = json["npcId"].Text;
            if (input.Type == InputType.Raise)
                (input.Cell, input.Event) = (json["cell"].CellOrNull, new ScenarioEvent(json["event"]));
            if (input.HasPoint)
                input.At = json.Point;
            if (input.IsPose && !json["facing"].IsNull)
                input.Facing = json["facing"].Between(0, 360);
            if (input.Type == InputType.Place)
                input.Gait = json["gait"].As<Gait>();
            if (input.HasHealth)
                input.Health = json["health"].Between(0, 100);
            return input;
        }

        public readonly JsonObject ToJson()
        {
            var json = new JsonObject { ["type"] = Type, ["at"] = (double)Tick / TicksPerSecond };
            if (IsOfPlayer)
                json["player"] = Player;
            else if (Type == InputType.Spawn)
                json["arrival"] = Arrival.ToJson();
            else
                json["npcId"] = NpcId;
            if (Type == InputType.Raise)
                (json["cell"], json["event"]) = (Cell, Event.Fields);
            if (HasPoint)
                (json["x"], json["y"]) = (At.X, At.Y);
            if (IsPose)
                json["facing"] = Facing;
            if (Type == InputType.Place)
                json["gait"] = Gait;
            if (HasHealth)
                json["health"] = Health;
            return json;
        }
    }
}
