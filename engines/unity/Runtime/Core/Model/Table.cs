using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>Anything with an id in a level.</summary>
    class Item
    {
        public readonly string Id,
            Name;
        public readonly string[] Tags;
        public readonly Dictionary<string, Value> Properties = new Dictionary<string, Value>();

        public Item(NamedData data, string[] tags = null)
        {
            (Id, Name, Tags) = (data.id ?? "", data.name, tags ?? Array.Empty<string>());
            AddProperties(Properties, data.properties);
        }

        public Named Named => new Named(Id, Name);

        public static void AddProperties(Dictionary<string, Value> values, PropertyData[] properties)
        {
            foreach (var property in properties ?? Array.Empty<PropertyData>())
                values.TryAdd(
                    property.name,
                    property.type switch
                    {
                        "bool" => (Value)(property.value == "true"),
                        "int" or "float" => (Value)
                            new Json(
                                JsonReader.Read(property.value, $"property \"{property.name}\"").Raw,
                                property.name
                            ).Number,
                        _ => (Value)property.value,
                    }
                );
        }

        /// <summary>By its id, or by "#" and a tag.</summary>
        public bool IsNamed(string name)
        {
            if (!name.StartsWith('#'))
                return Id == name;
            foreach (string tag in Tags)
                if (tag.Length == name.Length - 1 && string.CompareOrdinal(name, 1, tag, 0, tag.Length) == 0)
                    return true;
            return false;
        }
    }

    /// <summary>All the items of one kind.</summary>
    sealed class Table<T>
        where T : Item
    {
        static readonly List<T> None = new List<T>();

        /// <summary>In order of id.</summary>
        public readonly List<T> All = new List<T>();
        readonly Dictionary<string, List<T>> byName = new Dictionary<string, List<T>>();

        public Table(IEnumerable<T> items)
        {
            foreach (var item in items.OrderBy(each => each.Id, StringComparer.Ordinal))
                Add(item);
        }

        public T this[string id] =>
            id != null && byName.TryGetValue(id, out var items) && items[0].Id == id ? items[0] : null;

        /// <summary>The item with this id, or all those with this tag.</summary>
        public List<T> Named(string name) => byName.TryGetValue(name, out var items) ? items : None;

        /// <summary>Where only one can be meant, a tag means the first.</summary>
        public T FirstNamed(string name) => byName.TryGetValue(name, out var items) ? items[0] : null;

        public void Add(T item)
        {
            if (this[item.Id] != null)
                throw new ArgumentException($"The export has the id \"{item.Id}\" twice. Export the level again.");
            All.Add(item);
            foreach (string name in item.Tags.Distinct().Select(tag => "#" + tag).Append(item.Id))
            {
                if (!byName.TryGetValue(name, out var items))
                    byName[name] = items = new List<T>();
                items.Add(item);
            }
        }
    }
}
