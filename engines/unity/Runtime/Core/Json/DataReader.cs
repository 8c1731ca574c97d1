using System;

namespace Picket.Runtime.Core
{
    /// <summary>Fills the export's classes as JsonUtility does: by the names of their fields, passing over other keys.</summary>
    static class DataReader
    {
        public static object Read(Type type, Json json)
        {
            if (type == typeof(string)) return json.Text;
            if (type == typeof(bool)) return json.Flag;
            if (type == typeof(double)) return json.Number;
            if (type == typeof(int)) return json.Int;
            if (type == typeof(long)) return (long)json.Number;
            if (type == typeof(int[])) return json.List.ConvertAll(item => item is double number && number == (int)number ? (int)number : throw json.Wrong("it must hold whole numbers")).ToArray();
            if (type.IsArray)
            {
                var (items, index) = (Array.CreateInstance(type.GetElementType(), json.List.Count), 0);
                foreach (var item in json.Items) items.SetValue(Read(type.GetElementType(), item), index++);
                return items;
            }
            object data = Activator.CreateInstance(type);
            foreach (string key in json.Keys) type.GetField(key)?.SetValue(data, Read(type.GetField(key).FieldType, json[key]));
            return data;
        }
    }
}
