namespace Picket.Runtime.Core
{
    /// <summary>64 bits that stand for all that has been written to it.</summary>
    sealed class Digest : Codec
    {
        int low,
            high;

        public override long Long(long value)
        {
            low = ((low ^ (int)value) * unchecked((int)0x9e3779b1)) ^ (int)((uint)high >> 15);
            high = ((high ^ low) * unchecked((int)0x85ebca77) + 1) ^ (int)((uint)low >> 13);
            return value;
        }

        public override double Real(double value)
        {
            Long(BitsOf(value) >> 32);
            Long(BitsOf(value));
            return value;
        }

        public override string Text(string value)
        {
            Long(Luck.SeedFor(1, value));
            return value;
        }

        public override string ToString() => TraceHash.Hex((low, high));
    }
}
