using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    sealed class JsonObject : Dictionary<string, object> { }

    /// <summary>A value in a JSON text, which knows its place, so that what is wrong with it can be named.</summary>
    readonly struct Json
    {
        /// <summary>Null, a bool, a number, a string, a list of objects or a JsonObject. Code may also give a cell or an enum.</summary>
        public readonly object Raw;
        readonly string place;

        public Json(object raw, string place) => (Raw, this.place) = (raw, place);

        public Json this[string key] => new Json(Fields?.GetValueOrDefault(key), $"{place}.{key}");

        public bool IsNull => Raw == null;

        public IEnumerable<string> Keys => Fields?.Keys ?? Enumerable.Empty<string>();

        /// <summary>A list that is missing is empty.</summary>
        public IEnumerable<Json> Items
        {
            get
            {
                string list = place;
                return IsNull
                    ? Enumerable.Empty<Json>()
                    : List.Select((item, index) => new Json(item, FormattableString.Invariant($"{list}[{index}]")));
            }
        }

        public List<object> List => Raw as List<object> ?? throw Wrong("it must be a list");

        public bool Flag => Raw as bool? ?? throw Wrong("it must be true or false");

        public double Number =>
            Raw switch
            {
                double number => number,
                int whole => whole,
                _ => throw Wrong("it must be a number"),
            };

        public int Int => Number == (int)Number ? (int)Number : throw Wrong("it must be a whole number");

        public string Text => Raw as string ?? throw Wrong("it must be a text");

        public string Name =>
            Text.Length <= Limits.Name ? Text : throw Wrong($"it may have at most {Limits.Name} characters");

        public Point Point => new Point(this["x"].Number, this["y"].Number);

        public Cell Cell =>
            Raw is Cell cell ? cell
            : Items.Select(item => item.Int).ToArray() is { Length: 2 } pair ? new Cell(pair[0], pair[1])
            : throw Wrong("it must be a cell, [x, y]");

        public Cell? CellOrNull => IsNull ? null : Cell;

        JsonObject Fields => IsNull ? null : Raw as JsonObject ?? throw Wrong("it must be an object");

        /// <summary>The editor's word for a member of an enum.</summary>
        public static string WordFor(Enum member)
        {
            string name = member.ToString();
            return char.ToLowerInvariant(name[0]) + name.Substring(1);
        }

        public Json Or(object initial) => new Json(Raw ?? initial, place);

        public double Between(double low, double high) =>
            Number >= low && Number <= high
                ? Number
                : throw Wrong(
                    FormattableString.Invariant($"it must be a number from {low} to {high}, and is {Number}")
                );

        public T As<T>()
            where T : struct, Enum
        {
            var members = (T[])Enum.GetValues(typeof(T));
            foreach (var member in members)
                if (member.Equals(Raw) || WordFor(member).Equals(Raw as string, StringComparison.Ordinal))
                    return member;
            throw Wrong($"choose from {string.Join(", ", members.Select(member => WordFor(member)))}");
        }

        public ArgumentException Wrong(string why) => new ArgumentException($"\"{place}\" is wrong: {why}.");
    }
}
