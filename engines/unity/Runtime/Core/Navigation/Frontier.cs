using System;

namespace Picket.Runtime.Core
{
    /// <summary>The costs and the open cells of a search. Stamps tell one search from the last, so nothing is cleared.</summary>
    sealed class Frontier
    {
        public const long Unreached = long.MaxValue / 2;

        readonly long[] costs;

        /// <summary>The generation for an open cell, and one more for a closed one.</summary>
        readonly int[] stamps;

        /// <summary>A binary heap, as .NET Standard 2.1 has no PriorityQueue.</summary>
        (long Priority, int Cell)[] heap = new (long, int)[4096];
        int generation,
            count;

        public Frontier(int cellCount) => (costs, stamps) = (new long[cellCount], new int[cellCount]);

        public long this[int cell] => stamps[cell] >= generation ? costs[cell] : Unreached;

        public bool IsClosed(int cell) => stamps[cell] > generation;

        public void Begin()
        {
            if (generation > int.MaxValue - 4)
            {
                Array.Clear(stamps, 0, stamps.Length);
                generation = 0;
            }
            generation += 2;
            count = 0;
        }

        public void Open(int cell, long cost, long priority)
        {
            costs[cell] = cost;
            stamps[cell] = generation;
            if (count == heap.Length)
                Array.Resize(ref heap, 2 * count);
            int slot = count++;
            for (; slot > 0 && heap[(slot - 1) >> 1].Priority > priority; slot = (slot - 1) >> 1)
                heap[slot] = heap[(slot - 1) >> 1];
            heap[slot] = (priority, cell);
        }

        /// <summary>Closes the open cell of the lowest priority, if that is within the limit, and gives it. Otherwise -1.</summary>
        public int CloseNext(long limit = Unreached)
        {
            while (count > 0 && heap[0].Priority <= limit)
            {
                int cell = Pop();
                if (IsClosed(cell))
                    continue;
                stamps[cell] = generation + 1;
                return cell;
            }
            return -1;
        }

        int Pop()
        {
            var entries = heap;
            int top = entries[0].Cell,
                slot = 0,
                left = --count;
            var last = entries[left];
            for (int child = 1; child < left; slot = child, child = 2 * slot + 1)
            {
                if (child + 1 < left && entries[child + 1].Priority < entries[child].Priority)
                    child++;
                if (entries[child].Priority >= last.Priority)
                    break;
                entries[slot] = entries[child];
            }
            entries[slot] = last;
            return top;
        }
    }
}
