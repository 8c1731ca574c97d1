using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>A team's search for one player. Cells are by index.</summary>
    sealed class Hunt
    {
        /// <summary>No search goes further than this from where the player was.</summary>
        const int HuntCells = 24;

        /// <summary>Searchers try to keep their goals this far apart.</summary>
        const int SpacingCells = 10;

        /// <summary>What a cell is worth for each cell of spacing, of its way from the origin, and of the searcher's way to it.</summary>
        const double SpacingWeight = 2,
            OriginWeight = -0.3,
            WalkWeight = -0.5,
            HidingPlaceWorth = 3;

        /// <summary>It has looked at what it stands next to, whichever way it faces.</summary>
        const double UnderfootCells = 1.5;

        public readonly int Target;
        public readonly string Team;

        /// <summary>Where they could get to, with the length of the way there in tenths of a cell, the nearest first.</summary>
        public readonly OrderedMap<int, int> Region;
        public readonly OrderedMap<int, bool> Cleared;

        /// <summary>The hiding places that have been looked into.</summary>
        public readonly List<Prop> Checked = new List<Prop>();
        public Cell Origin;

        /// <summary>The tick on which the player was there.</summary>
        public int Since;
        readonly List<Lookup> goals = new List<Lookup>(64);

        public Hunt(int target, string team)
        {
            const int cells = (2 * HuntCells + 1) * (2 * HuntCells + 1);
            (Target, Team, Region, Cleared) = (
                target,
                team,
                new OrderedMap<int, int>(cells),
                new OrderedMap<int, bool>(cells)
            );
        }

        /// <summary>The team's search, which begins afresh on newer word of the player, or if the last one is older than the oldest.</summary>
        public static Hunt Join(World world, NpcState npc, Cell origin, int since, int oldest)
        {
            Hunt hunt = null;
            foreach (var known in world.Hunts)
                if (known.IsOf(npc))
                    hunt = known;
            if (hunt?.Since >= since && (hunt.Since >= oldest || hunt.Since == since))
                return hunt;
            if (hunt == null)
                world.Hunts.Add(hunt = new Hunt(npc.Senses.Target, npc.Authored.Team));
            // From a place that no player could stand on, such as a panel on a wall, it begins beside that.
            var grid = world.Navigator.RouterOf(world.Level.DefaultProfile).Grid;
            var places = new StandingPlaces(grid, origin);
            (hunt.Origin, hunt.Since) = (places.MoveNext() ? places.Current : origin, since);
            hunt.Region.Clear();
            hunt.Cleared.Clear();
            hunt.Checked.Clear();
            foreach (int cell in world.Spread.From(grid, hunt.Origin, HuntCells).Cells)
                hunt.Region[cell] = world.Spread.LengthOf(cell);
            return hunt;
        }

        public bool IsGrowing(World world) => RangeNow(world) < Cell.Straight * HuntCells;

        /// <summary>Clears the cells in which the NPC would now see even a crouching player.</summary>
        public void ClearView(World world, NpcState npc)
        {
            double range = RangeNow(world);
            foreach (int cell in Region.Keys)
            {
                if (Region[cell] > range || Cleared.Has(cell))
                    continue;
                var place = world.Level.CellAt(cell).Centre;
                if (npc.At.DistanceTo(place) <= UnderfootCells || world.CanSee(npc, place, true))
                    Cleared[cell] = true;
            }
        }

        /// <summary>The best place that is left to look: away from the other searchers' goals, near the origin, and near the NPC.</summary>
        public Lookup? NextLookup(World world, NpcState npc, Router router)
        {
            var (level, from, range) = (world.Level, npc.StandingCell, RangeNow(world));
            var (walks, best, most) = (
                world.Spread.From(router.Grid, from, HuntCells),
                (Lookup?)null,
                double.NegativeInfinity
            );
            goals.Clear();
            foreach (var other in world.Npcs)
                if (other != npc && other.Lookup is Lookup goal && IsOf(other))
                    goals.Add(goal);

            void Consider(Cell cell, Prop prop)
            {
                int index = level.IndexOf(cell),
                    spacing = Cell.Straight * SpacingCells;
                if (
                    !Region.TryGet(index, out int length)
                    || length > range
                    || world.DamageAt(cell) > 0
                    || !router.CanWalkTo(from, cell)
                )
                    return;
                foreach (var goal in goals)
                    spacing = Math.Min(spacing, goal.Cell.OctileTo(cell));
                int walk = walks.Has(index) ? walks.LengthOf(index) : Cell.Straight * HuntCells + from.OctileTo(cell);
                double worth =
                    SpacingWeight * spacing
                    + OriginWeight * length
                    + WalkWeight * walk
                    + (prop != null ? Cell.Straight * HidingPlaceWorth : 0);
                if (worth > most && spacing > 0)
                    (best, most) = (new Lookup(cell, prop), worth);
            }

            // The first to come goes to where the player was.
            if (!Cleared.Has(level.IndexOf(Origin)))
                Consider(Origin, null);
            if (best != null && goals.Count == 0)
                return best;
            foreach (int cell in Region.Keys)
                if (!Cleared.Has(cell))
                    Consider(level.CellAt(cell), null);
            foreach (var prop in level.Props.All)
                if (prop.Data.hides && !Checked.Contains(prop) && !IsAGoal(prop))
                    foreach (var place in new StandingPlaces(router.Grid, prop.Cell))
                        Consider(place, prop);
            return best;
        }

        bool IsOf(NpcState npc) => npc.Senses.Target == Target && npc.Authored.Team == Team;

        bool IsAGoal(Prop prop)
        {
            foreach (var goal in goals)
                if (goal.Prop == prop)
                    return true;
            return false;
        }

        /// <summary>In tenths of a cell: how far a running player could have got.</summary>
        double RangeNow(World world) =>
            Cell.Straight * world.Settings.playerRunSpeed * (world.Tick - Since) / TicksPerSecond;
    }
}
