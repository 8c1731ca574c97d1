using System;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>An effect, or something that a player does, as a scenario or a game gives it.</summary>
    sealed class ScenarioEvent
    {
        static readonly OperandData Here = new OperandData { kind = "place", text = "@here" };
        static readonly string[] Bindings = { "place", "variable", "property", "parameter" };

        /// <summary>With every field spelt out, as a playtest keeps it.</summary>
        public readonly JsonObject Fields = new JsonObject();
        public readonly string Type;

        /// <summary>Null for what a player does.</summary>
        public readonly EffectData Effect;
        public readonly Cell? Cell;
        public readonly int Player;
        public readonly Gait Gait;
        public readonly Point Direction;
        readonly Json given;

        /// <summary>The defaults and ranges are those of shared/model/effects.ts.</summary>
        public ScenarioEvent(Json json)
        {
            given = json;
            Type = Field("type").Text;
            Field("at", 0);
            if (
                Type is "noise" or "smoke" or "hazard" or "destroy" or "alert" or "goTo" or "throw"
                || !json["cell"].IsNull
            )
                Cell = Field("cell").Cell;
            if (Type is "goTo" or "use" or "throw" or "takeDown" or "gait" or "steer")
                Player = (int)Field("player", 1).Between(1, Limits.Players);
            else
                Effect = ReadEffect();
            if (Type == "gait")
                Gait = Field("gait", "walk").As<Gait>();
            if (Type == "steer")
                Direction = new Point(Field("dx", 0).Between(-1, 1), Field("dy", 0).Between(-1, 1));
        }

        EffectData ReadEffect()
        {
            var effect = Type switch
            {
                "noise" => new EffectData { loudness = Field("loudness", 10).Between(0, 200) },
                "smoke" or "destroy" => new EffectData(),
                "hazard" => new EffectData
                {
                    cost = (int)Field("cost", 20).Between(0, 255),
                    damagePerSecond = Field("damagePerSecond", 10).Between(0, 1000),
                },
                "damage" => new EffectData { npcId = Whom(), amount = Field("amount", 40).Between(0, 100) },
                "door" => new EffectData { doorId = Field("doorId").Text, open = Field("open", false).Flag },
                "lock" => new EffectData
                {
                    doorId = Field("doorId").Text,
                    opensFor = Json.WordFor(Field("opensFor", "nobody").As<OpensFor>()),
                },
                "link" => new EffectData { linkId = Field("linkId").Text },
                "lamp" => new EffectData { lampId = Field("lampId").Text },
                "prop" => new EffectData { propId = Field("propId").Text },
                "setVariable" => new EffectData
                {
                    variableId = Field("variableId").Text,
                    how = Field("how", "set").Text,
                    value = OperandOf(Field("value", true)),
                    npcId = Whom(),
                },
                "ability" => new EffectData
                {
                    ability = Field("ability", "").Name,
                    granted = Field("granted", true).Flag,
                    npcId = Whom(),
                },
                "wake" => new EffectData { npcId = Field("npcId").Text },
                "alert" => new EffectData { team = Field("team", "").Name },
                _ => throw given["type"].Wrong($"{Type} is no effect"),
            };
            if (Type is "smoke" or "hazard")
                (effect.radius, effect.seconds) = (
                    Field("radius", 2).Between(0.5, 64),
                    Field("seconds", 8).Between(0, Limits.Seconds)
                );
            if (Type is "link" or "lamp" or "prop")
                effect.enabled = Field("enabled", false).Flag;
            if (Type is "door" or "link" or "lamp" or "prop")
                effect.toggle = Field("toggle", false).Flag;
            (effect.type, effect.place) = (Type, Here);
            return effect;
        }

        static OperandData OperandOf(Json json) =>
            json.Raw switch
            {
                bool flag => new OperandData { kind = "flag", number = flag ? 1 : 0 },
                string => new OperandData { kind = "text", text = json.Name },
                JsonObject fields when fields.Count == 1 && Bindings.Contains(fields.Keys.First()) => new OperandData
                {
                    kind = fields.Keys.First(),
                    text = json[fields.Keys.First()].Text,
                },
                _ => new OperandData { kind = "number", number = json.Between(-Limits.Number, Limits.Number) },
            };

        string Whom() => Field("npcId").Or("").Text;

        Json Field(string key, object initial = null)
        {
            var field = given[key].Or(initial);
            Fields[key] = field.Raw;
            return field;
        }
    }
}
