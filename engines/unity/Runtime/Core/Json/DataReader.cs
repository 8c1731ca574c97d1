using System;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>Fills the export's classes as JsonUtility does: by the names of their fields, passing over other keys.</summary>
    static class DataReader
    {
        public static object Read(Type type, Json json)
        {
            if (type == typeof(string))
                return json.Text;
            if (type == typeof(bool))
                return json.Flag;
            if (type == typeof(double))
                return json.Number;
            if (type == typeof(int))
                return json.Int;
            if (type == typeof(long))
                return (long)json.Number;
            if (type.IsArray && json.IsNull)
                return Array.CreateInstance(type.GetElementType(), 0);
            if (type == typeof(int[]))
                return json
                    .List.ConvertAll(item =>
                        item is double number && number == (int)number
                            ? (int)number
                            : throw json.Wrong("it must hold whole numbers")
                    )
                    .ToArray();
            if (type.IsArray)
            {
                var (items, index) = (Array.CreateInstance(type.GetElementType(), json.List.Count), 0);
                foreach (var item in json.Items)
                    items.SetValue(Read(type.GetElementType(), item), index++);
                return items;
            }
            object data = Activator.CreateInstance(type);
            // A list that is missing or null is empty. Any other field that is missing keeps its default.
            foreach (var field in type.GetFields())
                if (field.FieldType.IsArray || json.Keys.Contains(field.Name))
                    field.SetValue(data, Read(field.FieldType, json[field.Name]));
            return data;
        }
    }
}
