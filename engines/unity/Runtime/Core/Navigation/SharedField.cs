using System;

namespace Picket.Runtime.Core
{
    /// <summary>One distance field for the goal that is most in demand, such as a player whom a crowd is chasing.</summary>
    sealed class SharedField
    {
        /// <summary>A goal that comes up this often among the last few searches is worth a field.</summary>
        const int Repeats = 4,
            Recent = 8;

        readonly CostGrid grid;
        readonly int[] recent = new int[Recent];
        Search search;
        int goal,
            asked;

        public SharedField(CostGrid grid)
        {
            this.grid = grid;
            Forget();
        }

        /// <summary>The field for this goal, if it has one or has earned one.</summary>
        public Search For(int wanted)
        {
            if (wanted == goal)
                return search;
            recent[asked = (asked + 1) % Recent] = wanted;
            int repeats = 0;
            foreach (int other in recent)
                if (other == wanted)
                    repeats++;
            if (repeats < Repeats)
                return null;
            Forget();
            search ??= new Search(grid.CellCount);
            search.BeginField(grid, goal = wanted);
            return search;
        }

        public void Forget()
        {
            goal = -1;
            Array.Fill(recent, -1);
        }
    }
}
