using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Picket.Runtime.Core
{
    static class JsonWriter
    {
        public static string Write(object value) => Append(new StringBuilder(), value).ToString();

        static StringBuilder Append(StringBuilder json, object value) =>
            value switch
            {
                null => json.Append("null"),
                bool flag => json.Append(flag ? "true" : "false"),
                string text => AppendText(json, text),
                Enum member => AppendText(json, Json.WordFor(member)),
                Cell cell => Append(json, new[] { cell.X, cell.Y }),
                Point point => Append(json, new JsonObject { ["x"] = point.X, ["y"] = point.Y }),
                double number => json.Append(DigitsOf(number)),
                JsonObject fields => AppendAll(
                        json.Append('{'),
                        fields,
                        field => Append(AppendText(json, field.Key).Append(':'), field.Value)
                    )
                    .Append('}'),
                System.Collections.IEnumerable items => AppendAll(
                        json.Append('['),
                        items.Cast<object>(),
                        item => Append(json, item)
                    )
                    .Append(']'),
                _ => json.Append(Convert.ToString(value, CultureInfo.InvariantCulture)),
            };

        /// <summary>Seventeen digits always come back as the same bits, and fewer are easier to read.</summary>
        static string DigitsOf(double number)
        {
            string brief = number.ToString("G15", CultureInfo.InvariantCulture);
            return JsonReader.NumberFrom(brief) == number
                ? brief
                : number.ToString("G17", CultureInfo.InvariantCulture);
        }

        static StringBuilder AppendAll<T>(StringBuilder json, IEnumerable<T> items, Action<T> append)
        {
            int start = json.Length;
            foreach (var item in items)
            {
                if (json.Length > start)
                    json.Append(',');
                append(item);
            }
            return json;
        }

        static StringBuilder AppendText(StringBuilder json, string text)
        {
            json.Append('"');
            foreach (char letter in text)
            {
                if (letter < ' ' || letter is '"' or '\\' || char.IsSurrogate(letter))
                    json.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture));
                else
                    json.Append(letter);
            }
            return json.Append('"');
        }
    }
}
