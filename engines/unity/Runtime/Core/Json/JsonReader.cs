using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Text;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>Reads JSON, for which .NET Standard 2.1 has nothing.</summary>
    sealed class JsonReader
    {
        const int MostDepth = 64,
            MostDigits = 400;
        static readonly object[] Bytes = Enumerable.Range(0, 256).Select(value => (object)(double)value).ToArray();

        readonly string text,
            noun;
        int at;

        JsonReader(string text, string noun) => (this.text, this.noun) = (text, noun);

        /// <param name="noun">What the text is, for a message.</param>
        public static Json Read(string text, string noun)
        {
            var reader = new JsonReader((text ?? throw new ArgumentNullException(noun)).TrimStart('\uFEFF'), noun);
            object value = reader.ReadValue(0);
            return reader.Peek() == 0 && reader.at == reader.text.Length
                ? new Json(value, noun)
                : throw reader.Fault("the end");
        }

        /// <summary>The very double that the editor has. Mono's double.Parse may be a bit off, which would part two runs.</summary>
        public static double NumberFrom(string digits)
        {
            if (int.TryParse(digits, NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out int whole))
                return whole;
            string[] parts = digits.Split('e', 'E'),
                halves = parts[0].Split('.');
            if (parts.Length > 2 || halves.Length > 2 || digits.Length > MostDigits)
                throw new FormatException();
            int exponent =
                (parts.Length > 1 ? int.Parse(parts[1], CultureInfo.InvariantCulture) : 0)
                - (halves.Length > 1 ? halves[1].Length : 0);
            if (Math.Abs((long)exponent) > MostDigits)
                throw new FormatException();
            var signed = BigInteger.Parse(string.Concat(halves), CultureInfo.InvariantCulture);
            return signed.IsZero
                ? 0
                : signed.Sign
                    * Nearest(
                        BigInteger.Abs(signed) * BigInteger.Pow(10, Math.Max(0, exponent)),
                        BigInteger.Pow(10, Math.Max(0, -exponent))
                    );
        }

        /// <summary>The double nearest to a fraction, a tie going to the even one.</summary>
        static double Nearest(BigInteger over, BigInteger under)
        {
            for (
                int power = Math.Max(-1074, Floor(BigInteger.Log(over, 2) - BigInteger.Log(under, 2)) - 53);
                power <= 971;
                power++
            )
            {
                var divisor = under << Math.Max(0, power);
                var bits = BigInteger.DivRem(over << Math.Max(0, -power), divisor, out var rest);
                if (bits >= 1L << 53)
                    continue;
                bool roundsUp = 2 * rest > divisor || (2 * rest == divisor && !bits.IsEven);
                // The leading bit, and a carry from the rounding, add to the exponent.
                return BitConverter.Int64BitsToDouble(((long)(power + 1074) << 52) + (long)bits + (roundsUp ? 1 : 0));
            }
            throw new FormatException();
        }

        char Peek()
        {
            while (at < text.Length && text[at] is ' ' or '\t' or '\n' or '\r')
                at++;
            return at < text.Length ? text[at] : '\0';
        }

        bool Takes(string word)
        {
            bool isThere = Peek() == word[0] && string.CompareOrdinal(text, at, word, 0, word.Length) == 0;
            if (isThere)
                at += word.Length;
            return isThere;
        }

        void Expect(string word)
        {
            if (!Takes(word))
                throw Fault(word);
        }

        object ReadValue(int depth)
        {
            if (depth > MostDepth)
                throw Fault($"at most {MostDepth} levels");
            if (Peek() == '"')
                return ReadText();
            if (Takes("["))
                return ReadList(depth + 1);
            if (Takes("{"))
                return ReadObject(depth + 1);
            return Takes("true") ? true
                : Takes("false") ? false
                : Takes("null") ? null
                : ReadNumber();
        }

        List<object> ReadList(int depth)
        {
            var items = new List<object>();
            if (Takes("]"))
                return items;
            do items.Add(ReadValue(depth));
            while (Takes(","));
            Expect("]");
            return items;
        }

        JsonObject ReadObject(int depth)
        {
            var fields = new JsonObject();
            if (Takes("}"))
                return fields;
            do
            {
                string key = ReadText();
                Expect(":");
                if (!fields.TryAdd(key, ReadValue(depth)))
                    throw Fault($"\"{key}\" only once");
            } while (Takes(","));
            Expect("}");
            return fields;
        }

        object ReadNumber()
        {
            int start = at;
            while (at < text.Length && text[at] is (>= '0' and <= '9') or '-' or '+' or '.' or 'e' or 'E')
                at++;
            // A map is millions of these.
            if (
                byte.TryParse(
                    text.AsSpan(start, at - start),
                    NumberStyles.None,
                    CultureInfo.InvariantCulture,
                    out byte small
                )
            )
                return Bytes[small];
            try
            {
                return NumberFrom(text.Substring(start, at - start));
            }
            catch (Exception error) when (error is FormatException or OverflowException)
            {
                throw Fault("a value");
            }
        }

        string ReadText()
        {
            Expect("\"");
            var letters = new StringBuilder();
            for (; at < text.Length && text[at] != '"'; at++)
                letters.Append(text[at] == '\\' ? ReadEscape() : text[at]);
            Expect("\"");
            return letters.ToString();
        }

        char ReadEscape()
        {
            int place = ++at < text.Length ? "\"\\/bfnrt".IndexOf(text[at], StringComparison.Ordinal) : -1;
            if (place >= 0)
                return "\"\\/\b\f\n\r\t"[place];
            if (
                at + 4 >= text.Length
                || text[at] != 'u'
                || !ushort.TryParse(
                    text.AsSpan(at + 1, 4),
                    NumberStyles.AllowHexSpecifier,
                    CultureInfo.InvariantCulture,
                    out ushort code
                )
            )
                throw Fault("an escape");
            at += 4;
            return (char)code;
        }

        ArgumentException Fault(string expected) =>
            new ArgumentException(
                $"The {noun} is not valid JSON: expected {expected} on line {1 + text.Take(at).Count(letter => letter == '\n')}."
            );
    }
}
