using System;
using System.Globalization;
using Picket.Runtime.Core;

namespace Picket.Runtime
{
    public enum ValueKind
    {
        Flag,
        Number,
        Text,
        Place,
    }

    /// <summary>What a variable or a custom property holds. Reading it as another kind throws.</summary>
    public readonly struct Value : IEquatable<Value>
    {
        public readonly ValueKind Kind;
        readonly double number;
        readonly string text;
        readonly Core.Cell? cell;

        Value(ValueKind kind, double number = 0, string text = null, Core.Cell? cell = null) =>
            (Kind, this.number, this.text, this.cell) = (kind, number, text, cell);

        public static Value Nowhere => At(null);
        public bool Flag => As(ValueKind.Flag).number != 0;
        public double Number => As(ValueKind.Number).number;
        public string Text => As(ValueKind.Text).text;

        /// <summary>A cell's centre, or null for nowhere.</summary>
        public Point? Place => Cell?.Centre;
        internal Core.Cell? Cell => As(ValueKind.Place).cell;

        internal static Value At(Core.Cell? cell) => new Value(ValueKind.Place, cell: cell);

        internal static Value Blank(ValueKind kind) => new Value(kind, text: kind == ValueKind.Text ? "" : null);

        public static implicit operator Value(bool flag) => new Value(ValueKind.Flag, flag ? 1 : 0);

        public static implicit operator Value(double number) => new Value(ValueKind.Number, number);

        public static implicit operator Value(string text) => new Value(ValueKind.Text, text: text ?? "");

        public static implicit operator Value(Point place) => At(place.Cell);

        public static bool operator ==(Value a, Value b) => a.Equals(b);

        public static bool operator !=(Value a, Value b) => !a.Equals(b);

        public bool Equals(Value other) =>
            Kind == other.Kind && number == other.number && text == other.text && cell == other.cell;

        public override bool Equals(object obj) => obj is Value other && Equals(other);

        public override int GetHashCode() => (Kind, number, text, cell).GetHashCode();

        public override string ToString() =>
            Kind switch
            {
                ValueKind.Flag => Flag ? "true" : "false",
                ValueKind.Number => number.ToString(CultureInfo.InvariantCulture),
                ValueKind.Text => text,
                _ => Place?.ToString() ?? "nowhere",
            };

        Value As(ValueKind kind) =>
            Kind == kind
                ? this
                : throw new InvalidOperationException($"The value is a {Kind}, and was read as a {kind}.");
    }
}
