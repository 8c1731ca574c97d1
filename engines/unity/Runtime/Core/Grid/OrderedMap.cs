using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>A map that keeps the order in which its keys came, as JavaScript's does. Hashes and saves rest on that.</summary>
    sealed class OrderedMap<TKey, TValue>
    {
        public readonly List<TKey> Keys;
        readonly Dictionary<TKey, TValue> values;

        public OrderedMap(int capacity = 0) =>
            (Keys, values) = (new List<TKey>(capacity), new Dictionary<TKey, TValue>(capacity));

        public int Count => Keys.Count;

        public TValue this[TKey key]
        {
            get => values[key];
            set
            {
                if (values.TryAdd(key, value))
                    Keys.Add(key);
                else
                    values[key] = value;
            }
        }

        public bool Has(TKey key) => values.ContainsKey(key);

        public bool TryGet(TKey key, out TValue value) => values.TryGetValue(key, out value);

        public TValue Get(TKey key, TValue otherwise) =>
            Count > 0 && values.TryGetValue(key, out var value) ? value : otherwise;

        public void Clear()
        {
            Keys.Clear();
            values.Clear();
        }

        public void Remove(TKey key)
        {
            if (values.Remove(key))
                Keys.Remove(key);
        }
    }
}
