using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>
    /// A state as a flat list of values, in the editor's order. A writer takes each value and gives it back, and a reader gives
    /// the next one in its place, so that one layout serves both.
    /// </summary>
    abstract class Codec
    {
        public virtual bool IsReading => false;

        public abstract long Long(long value);

        public abstract double Real(double value);

        public abstract string Text(string value);

        public int Whole(int value) => (int)Long(value);

        public bool Flag(bool value) => Long(value ? 1 : 0) == 1;

        public Point Point(Point value) => new Point(Real(value.X), Real(value.Y));

        public Cell Cell(Cell value) => new Cell(Whole(value.X), Whole(value.Y));

        public T Word<T>(T value)
            where T : struct, Enum
        {
            string word = Text(Json.WordFor(value));
            return IsReading ? new Json(word, "save").As<T>() : value;
        }

        public string TextOrNull(string value) => Flag(value != null) ? Text(value) : null;

        public T? OrNull<T>(T? value, Func<T, T> code)
            where T : struct => Flag(value != null) ? code(value ?? default) : null;

        public T Item<T>(Table<T> table, T item)
            where T : Item
        {
            string id = Text(item?.Id);
            return item
                ?? table[id]
                ?? throw new ArgumentException($"The save names \"{id}\", which this level lacks.");
        }

        public T ItemOrNull<T>(Table<T> table, T item)
            where T : Item => Flag(item != null) ? Item(table, IsReading ? null : item) : null;

        public void List<T>(List<T> items, Func<T, T> code)
        {
            int count = Whole(items.Count);
            if (IsReading)
                items.Clear();
            for (int index = 0; index < count; index++)
            {
                if (IsReading)
                    items.Add(code(default));
                else
                    code(items[index]);
            }
        }

        public T[] Array<T>(IEnumerable<T> values, Func<T, T> code)
        {
            var items = new List<T>(values ?? Enumerable.Empty<T>());
            List(items, code);
            return items.ToArray();
        }

        /// <summary>A map that is read into must be empty.</summary>
        public void Map<TKey, TValue>(OrderedMap<TKey, TValue> map, Func<TKey, TKey> keys, Func<TValue, TValue> values)
        {
            for (int index = 0, count = Whole(map.Count); index < count; index++)
            {
                var key = keys(IsReading ? default : map.Keys[index]);
                map[key] = values(map.Get(key, default));
            }
        }

        public void Variables(OrderedMap<string, Value> variables) =>
            Map(
                variables,
                Text,
                value =>
                {
                    var kind = (ValueKind)Whole((int)value.Kind);
                    if (IsReading)
                        value = Value.Blank(kind);
                    return kind switch
                    {
                        ValueKind.Flag => (Value)Flag(value.Flag),
                        ValueKind.Number => (Value)Real(value.Number),
                        ValueKind.Text => (Value)Text(value.Text),
                        _ => Value.At(OrNull(value.Cell, Cell)),
                    };
                }
            );

        /// <summary>No rule tells -0 from 0, and engines differ in which their minimum gives.</summary>
        protected static long BitsOf(double value) => value == 0 ? 0 : BitConverter.DoubleToInt64Bits(value);
    }
}
