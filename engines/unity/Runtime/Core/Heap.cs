using System;

namespace Picket
{
    /// <summary>A binary heap of cell indices, as .NET Standard 2.1 has no PriorityQueue.</summary>
    sealed class Heap
    {
        (long priority, int cell)[] entries = new (long, int)[256];

        public int Count { get; private set; }
        public long LowestPriority => entries[0].priority;

        public void Clear() => Count = 0;

        public void Push(int cell, long priority)
        {
            if (Count == entries.Length) Array.Resize(ref entries, 2 * Count);
            int slot = Count++;
            for (; slot > 0 && entries[(slot - 1) / 2].priority > priority; slot = (slot - 1) / 2)
                entries[slot] = entries[(slot - 1) / 2];
            entries[slot] = (priority, cell);
        }

        public int Pop()
        {
            int top = entries[0].cell, slot = 0;
            var last = entries[--Count];
            for (int child = 1; child < Count; slot = child, child = 2 * slot + 1)
            {
                if (child + 1 < Count && entries[child + 1].priority < entries[child].priority) child++;
                if (entries[child].priority >= last.priority) break;
                entries[slot] = entries[child];
            }
            entries[slot] = last;
            return top;
        }
    }
}
