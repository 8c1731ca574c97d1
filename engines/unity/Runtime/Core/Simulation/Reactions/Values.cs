using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>What sets off effects, or asks for a value.</summary>
    readonly struct Cause
    {
        /// <summary>Whoever used the prop, entered the zone or ran the node. In a scenario's event it is the player.</summary>
        public readonly Actor Actor;

        /// <summary>The place that "here" means.</summary>
        public readonly Cell? Cell;

        /// <summary>An own node, and where the values of its parameters begin among the world's.</summary>
        public readonly OwnNodeData Own;
        public readonly int FirstParameter;

        /// <summary>Of what someone does by themselves.</summary>
        public Cause(Actor actor)
            : this(actor, actor.Cell) { }

        public Cause(Actor actor, Cell? cell, OwnNodeData own = null, int firstParameter = 0) =>
            (Actor, Cell, Own, FirstParameter) = (actor, cell, own, firstParameter);
    }

    /// <summary>Variables, places, and whatever else a binding can stand for.</summary>
    static class Values
    {
        public static bool IsBinding(OperandData operand) => operand.kind is "variable" or "property" or "parameter";

        /// <summary>Null where it is bound to nothing, or is of another type. A text property can name a place, as its tag.</summary>
        public static Value? ValueOf(this World world, in Cause cause, OperandData operand, ValueKind kind)
        {
            var value = LookUp(world, cause, operand);
            if (kind != ValueKind.Place || operand.kind != "property" || value?.Kind != ValueKind.Text)
                return value?.Kind == kind ? value : null;
            string text = value.Value.Text;
            return Value.At(
                CellNamed(
                    world,
                    cause,
                    world.Tags.TryGetValue(text, out string tag) ? tag : world.Tags[text] = "#" + text
                )
            );
        }

        public static Cell? PlaceOf(this World world, in Cause cause, OperandData place) =>
            IsBinding(place) ? world.ValueOf(cause, place, ValueKind.Place)?.Cell : CellNamed(world, cause, place.text);

        public static Zone ZoneNamedBy(this World world, OperandData place) =>
            IsBinding(place) ? null : world.Level.Zones.FirstNamed(place.text);

        /// <summary>A number within a field's range.</summary>
        public static double? NumberOf(this World world, in Cause cause, OperandData operand, in ParamField field) =>
            world.ValueOf(cause, operand, ValueKind.Number) is Value value ? field.Limit(value.Number) : null;

        /// <summary>Null where there is no variable, or each NPC has its own and this is no NPC.</summary>
        public static Value? VariableValue(this World world, Actor actor, Variable variable)
        {
            if (variable == null || HolderOf(world, actor, variable) is not { } values)
                return null;
            return values.TryGet(variable.Id, out var value)
                ? value
                : FirstValue(world, variable.IsEachNpcs ? (NpcState)actor : null, variable);
        }

        /// <summary>Changes the level's variable, or that of the owner. False where the change does not fit its type.</summary>
        public static bool ChangeVariable(
            this World world,
            in Cause cause,
            Actor owner,
            string id,
            string how,
            OperandData operand
        )
        {
            var variable = world.Level.Variables[id];
            if (
                world.VariableValue(owner, variable) is not Value old
                || Changed(old, how, world.ValueOf(cause, operand, variable.Kind)) is not Value value
            )
                return false;
            if (value == old)
                return true;
            HolderOf(world, owner, variable)[id] = value;
            if (!variable.IsEachNpcs)
                world.Mark(GameEventType.SetVariable, null, variable);
            return true;
        }

        /// <summary>With no variable it always holds.</summary>
        public static bool Holds(this World world, in Cause cause, ComparisonData comparison) =>
            comparison.variableId == "" || world.Holds(cause, comparison.variableId, comparison.@is, comparison.value);

        /// <summary>Values of different types are neither equal nor unequal.</summary>
        public static bool Holds(this World world, in Cause cause, string id, string relation, OperandData operand)
        {
            if (
                world.VariableValue(cause.Actor, world.Level.Variables[id]) is not Value own
                || world.ValueOf(cause, operand, own.Kind) is not Value other
            )
                return false;
            if (own.Kind != ValueKind.Number)
                return relation == (own == other ? "equal" : "notEqual");
            // Ten times 0.1 is 1.
            double order = Math.Abs(own.Number - other.Number) <= Epsilon ? 0 : own.Number - other.Number;
            return relation switch
            {
                "equal" => order == 0,
                "notEqual" => order != 0,
                "below" => order < 0,
                "atMost" => order <= 0,
                "above" => order > 0,
                _ => order >= 0,
            };
        }

        static OrderedMap<string, Value> HolderOf(World world, Actor actor, Variable variable) =>
            variable.IsEachNpcs ? (actor as NpcState)?.Variables : world.Variables;

        static Value? Changed(Value old, string how, Value? given) =>
            how switch
            {
                "set" => given,
                "toggle" when old.Kind == ValueKind.Flag => (Value)!old.Flag,
                "add" when given?.Kind == ValueKind.Number => (Value)Clamp(
                    old.Number + given.Value.Number,
                    -Limits.Number,
                    Limits.Number
                ),
                _ => (Value?)null,
            };

        /// <summary>It may start as a property of its NPC, but not as another variable, which could go round in a circle.</summary>
        static Value FirstValue(World world, NpcState npc, Variable variable)
        {
            var first = variable.First;
            bool isSteady = IsBinding(first)
                ? first.kind == "property"
                : !(first.kind == "place" && first.text is "@player" or "@noise" or "@lead");
            return (isSteady ? world.ValueOf(new Cause(npc, npc?.Authored.Cell), first, variable.Kind) : null)
                ?? Value.Blank(variable.Kind);
        }

        static Value? LookUp(World world, in Cause cause, OperandData operand)
        {
            switch (operand.kind)
            {
                case "flag":
                    return (Value)(operand.number != 0);
                case "number":
                    return (Value)operand.number;
                case "text":
                    return (Value)operand.text;
                case "place":
                    return Value.At(CellNamed(world, cause, operand.text));
                case "variable":
                    return world.VariableValue(cause.Actor, world.Level.Variables[operand.text]);
                case "property"
                    when cause.Actor is NpcState npc
                        && npc.Authored.Properties.TryGetValue(operand.text, out var value):
                    return value;
                case "parameter" when cause.Own != null:
                    for (int index = 0; index < cause.Own.parameters.Length; index++)
                        if (cause.Own.parameters[index].name == operand.text)
                            return world.Parameters[cause.FirstParameter + index];
                    break;
            }
            return null;
        }

        /// <summary>A tag means the middle of the first zone that has it, or else the nearest prop, door or lamp that does.</summary>
        static Cell? CellNamed(World world, in Cause cause, string name)
        {
            var (level, npc) = (world.Level, cause.Actor as NpcState);
            switch (name)
            {
                case "@here":
                    return cause.Cell;
                case "@player":
                    return npc != null
                        ? npc.Senses.LastKnown?.At.Cell
                        : (cause.Actor ?? (world.Players.Count > 0 ? world.Players[0] : null))?.Cell;
                case "@noise":
                    return npc?.Senses.Noise?.At.Cell;
                case "@lead":
                    return npc?.Senses.Lead?.At.Cell;
                case "@post":
                    return npc?.Authored.Cell;
            }
            if (level.Zones.FirstNamed(name) is Zone zone)
                return level.ClampCell(zone.Middle);
            if (!name.StartsWith('#'))
                return null;
            return Nearest(
                level.Lamps.Named(name),
                cause.Cell,
                Nearest(level.Doors.Named(name), cause.Cell, Nearest(level.Props.Named(name), cause.Cell, null))
            );
        }

        static Cell? Nearest<T>(List<T> items, Cell? from, Cell? best)
            where T : Placed
        {
            foreach (var item in items)
                if (
                    best == null
                    || from?.Centre.DistanceTo(item.Cell.Centre) < from?.Centre.DistanceTo(best.Value.Centre)
                )
                    best = item.Cell;
            return best;
        }
    }
}
