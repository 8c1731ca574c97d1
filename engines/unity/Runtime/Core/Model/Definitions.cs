namespace Picket.Runtime.Core
{
    /// <summary>A definition that a run reads just as it was exported.</summary>
    sealed class Definition<T> : Item
        where T : NamedData
    {
        public readonly T Data;

        public Definition(T data)
            : base(data) => Data = data;
    }

    sealed class Profile : Item
    {
        public readonly ProfileData Data;

        /// <summary>Its place in the export, where the default one is first.</summary>
        public readonly int Index;

        public Profile(ProfileData data, int index)
            : base(new NamedData { id = data.id, name = data.name }) => (Data, Index) = (data, index);
    }

    sealed class Variable : Item
    {
        public readonly ValueKind Kind;
        public readonly bool IsEachNpcs;
        public readonly OperandData First;

        public Variable(VariableData data)
            : base(data) => (Kind, IsEachNpcs, First) = (KindNamed(data.type), data.scope == "npc", data.value);

        public static ValueKind KindNamed(string type) =>
            type switch
            {
                "flag" => ValueKind.Flag,
                "number" => ValueKind.Number,
                "text" => ValueKind.Text,
                _ => ValueKind.Place,
            };
    }

    static class Limits
    {
        public const int Side = 2048,
            Objects = 10_000,
            Players = 8,
            Tags = 32,
            Tag = 64,
            Name = 200,
            Parameters = 16,
            Tests = 16;
        public const int SubtreeDepth = 16,
            SubtreeNodes = 4096,
            Inputs = 500_000,
            Seconds = 3600;
        public const double Number = 1e9,
            StoredCell = 1e6;
    }
}
