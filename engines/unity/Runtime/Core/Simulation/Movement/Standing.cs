namespace Picket.Runtime.Core
{
    /// <summary>Where an NPC stands when no action moves it.</summary>
    static class Standing
    {
        /// <summary>The owner of a trip that no node asked for.</summary>
        const int OwnAccord = -2;

        /// <summary>Pushed further than this from its post, it goes back.</summary>
        const double OffPostCells = 0.25;

        /// <summary>The nearest few are looked at first, as one of them nearly always does.</summary>
        static readonly int[] EscapeCells = { 2, 12 };

        /// <summary>The cell itself if it does no damage, or else the cheapest to reach from it that does none, if one is near.</summary>
        public static Cell Harmless(this World world, NpcState npc, Cell cell)
        {
            if (world.DamageAt(cell) == 0)
                return cell;
            var grid = world.Navigator.RouterOf(npc.Body).Grid;
            foreach (int cells in EscapeCells)
            foreach (int index in world.Spread.From(grid, cell, cells).Cells)
                if (world.DamageAt(grid.CellAt(index)) == 0)
                    return grid.CellAt(index);
            return cell;
        }

        /// <summary>After its tree has run: it steps out of what hurts it, and with nothing to do it goes back to its post.</summary>
        public static void StandSafely(this World world, NpcState npc)
        {
            var trip = npc.Trip;
            if (trip != null ? trip.Owner != OwnAccord : !npc.HasBody)
                return;
            bool isIdle = npc.Brain.State == StateKind.Idle;
            var goal = world.Harmless(npc, isIdle ? npc.Authored.Cell : npc.Cell);
            bool isThere = isIdle ? npc.At.DistanceTo(goal.Centre) <= OffPostCells : goal == npc.Cell;
            if (!isThere)
                world.StepTo(
                    npc,
                    OwnAccord,
                    !isIdle && trip != null && world.DamageAt(trip.Goal) == 0 && !trip.HasArrived ? trip.Goal : goal
                );
            else if (trip != null && (trip.HasArrived || trip.Goal != goal))
                npc.Trip = null;
            if (isIdle && npc.Trip == null)
                npc.Steering.Gaze ??= npc.Authored.Facing;
        }
    }
}
