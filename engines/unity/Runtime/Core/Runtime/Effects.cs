using System;
using System.Collections.Generic;
using System.Linq;
using Picket.Runtime.Core;

namespace Picket.Runtime
{
    /// <summary>Something to make happen. What it names is given by name, by id, or by "#" and a tag. A place is any point in its cell.</summary>
    public sealed class Effect
    {
        readonly JsonObject fields = new JsonObject();

        internal Effect(string type, params (string Key, object Value)[] given)
        {
            fields["type"] = type;
            foreach (var (key, value) in given)
                fields[key] = value is Point place ? Errors.CellIn(place) : value;
        }

        /// <summary>The place that a variable is set to.</summary>
        internal Core.Cell? Here { get; private set; }

        public static Effect Noise(Point place, double? loudness = null) =>
            new Effect("noise", ("cell", place), ("loudness", loudness));

        public static Effect Smoke(Point place, double? radius = null, double? seconds = null) =>
            new Effect("smoke", ("cell", place), ("radius", radius), ("seconds", seconds));

        public static Effect Hazard(
            Point place,
            double? radius = null,
            double? seconds = null,
            int? cost = null,
            double? damagePerSecond = null
        ) =>
            new Effect(
                "hazard",
                ("cell", place),
                ("radius", radius),
                ("seconds", seconds),
                ("cost", cost),
                ("damagePerSecond", damagePerSecond)
            );

        public static Effect Destroy(Point place) => new Effect("destroy", ("cell", place));

        /// <param name="npc">Null is the player who raises it.</param>
        public static Effect Damage(string npc, double amount) =>
            new Effect("damage", ("npcId", npc), ("amount", amount));

        /// <param name="open">Null toggles it, as for a link, a lamp and a prop.</param>
        public static Effect Door(string door, bool? open) =>
            new Effect("door", ("doorId", door), ("open", open), ("toggle", open == null));

        public static Effect Lock(string door, OpensFor opensFor) =>
            new Effect("lock", ("doorId", door), ("opensFor", opensFor));

        public static Effect Link(string link, bool? enabled) => Switch("link", link, enabled);

        public static Effect Lamp(string lamp, bool? enabled) => Switch("lamp", lamp, enabled);

        public static Effect Prop(string prop, bool? enabled) => Switch("prop", prop, enabled);

        public static Effect SetVariable(string variable, Value value, string npc = null)
        {
            var effect = Change(
                variable,
                "set",
                npc,
                value.Kind switch
                {
                    ValueKind.Flag => value.Flag,
                    ValueKind.Number => value.Number,
                    ValueKind.Text => value.Text,
                    _ => new JsonObject { ["place"] = "@here" },
                }
            );
            if (value.Kind == ValueKind.Place)
                effect.Here = value.Cell;
            return effect;
        }

        public static Effect AddToVariable(string variable, double amount, string npc = null) =>
            Change(variable, "add", npc, amount);

        public static Effect ToggleVariable(string variable, string npc = null) =>
            Change(variable, "toggle", npc, null);

        /// <param name="npc">Null is the player who raises it.</param>
        public static Effect Ability(string ability, bool granted = true, string npc = null) =>
            new Effect("ability", ("ability", ability), ("granted", granted), ("npcId", npc));

        public static Effect Wake(string npc) => new Effect("wake", ("npcId", npc));

        /// <param name="team">Empty is every team.</param>
        public static Effect Alert(Point place, string team = "") =>
            new Effect("alert", ("cell", place), ("team", team));

        /// <summary>The effect with ids for names. In a level one that names nothing does nothing, but from a program that is a slip.</summary>
        internal ScenarioEvent EventIn(World world, Func<string, string> idOfNpc)
        {
            var (level, named) = (world.Level, new JsonObject());
            foreach (var (key, value) in fields)
                named[key] = value is not string name
                    ? value
                    : key switch
                    {
                        "doorId" => IdOrTag(level.Doors.All, name, "door"),
                        "linkId" => IdOrTag(level.Links.All, name, "link"),
                        "lampId" => IdOrTag(level.Lamps.All, name, "lamp"),
                        "propId" => IdOrTag(level.Props.All, name, "prop"),
                        "variableId" => Errors.Named(level.Variables.All, name, "variable").Id,
                        "npcId" => name.StartsWith('#')
                            ? IdOrTag(level.Npcs.All.Concat(world.Npcs.Select(npc => npc.Authored)), name, "NPC")
                            : idOfNpc(name),
                        _ => name,
                    };
            var happening = new ScenarioEvent(new Json(named, (string)fields["type"]));
            if (happening.Type == "setVariable")
                CheckChange(level.Variables[happening.Effect.variableId], happening.Effect);
            return happening;
        }

        static void CheckChange(Variable variable, EffectData change)
        {
            string held = Json.WordFor(variable.Kind),
                given = change.how == "toggle" ? "flag" : change.value.kind;
            if (variable.IsEachNpcs && change.npcId == "")
                throw new ArgumentException($"Each NPC has its own \"{variable.Name}\". Name the NPC.");
            if (held != given)
                throw new ArgumentException(
                    $"The variable \"{variable.Name}\" holds a {held}, and was given a {given}."
                );
        }

        static string IdOrTag(IEnumerable<Item> items, string name, string noun) =>
            !name.StartsWith('#') ? Errors.Named(items, name, noun).Id
            : items.Any(item => item.IsNamed(name)) ? name
            : throw new ArgumentException($"No {noun} has the tag \"{name.Substring(1)}\".");

        static Effect Switch(string type, string name, bool? enabled) =>
            new Effect(type, (type + "Id", name), ("enabled", enabled), ("toggle", enabled == null));

        static Effect Change(string variable, string how, string npc, object value) =>
            new Effect("setVariable", ("variableId", variable), ("how", how), ("value", value), ("npcId", npc));
    }
}
