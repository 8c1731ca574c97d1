using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    readonly struct Candidate
    {
        public readonly Cell Cell;
        public readonly CoverPoint Cover;

        public Candidate(Cell cell, CoverPoint cover = null) => (Cell, Cover) = (cell, cover);
    }

    /// <summary>Why a place is out of the running.</summary>
    enum Dropped
    {
        No,
        Filtered,
        Taken,
        Hurts,
        Unreachable,
    }

    /// <summary>One NPC's choosing of a place, on one tick. It is used again for the next.</summary>
    sealed class Choosing
    {
        /// <summary>Cover points that are held by NPCs outside this world, as released Guards are.</summary>
        public ISet<CoverPointData> Reserved;
        readonly World world;
        readonly Measures measures;
        readonly double[] values = new double[Limits.Tests];

        /// <summary>The most that each candidate could score, negated so that the best sorts first.</summary>
        readonly List<(double Hope, int Order)> hopes = new List<(double, int)>(1024);
        readonly List<Candidate> candidates = new List<Candidate>(1024);
        NpcState npc;
        Router router;
        PlaceChoiceData choice;
        bool hasSpread;

        public Choosing(World world) => (this.world, measures) = (world, new Measures(world));

        public Choosing For(NpcState chooser, Router routes, PlaceChoiceData placeChoice, Point? threat)
        {
            (npc, router, choice, hasSpread) = (chooser, routes, placeChoice, false);
            measures.Begin(chooser, threat);
            return this;
        }

        /// <summary>The highest score wins, and of two the same, the earlier candidate. No route is sought for one that cannot win.</summary>
        public Candidate? Best()
        {
            ListCandidates();
            hopes.Clear();
            for (int order = 0; order < candidates.Count; order++)
                if (Judge(candidates[order], true, out double hope) == Dropped.No)
                    hopes.Add((-hope, order));
            hopes.Sort();
            var (best, most) = (-1, double.NegativeInfinity);
            foreach (var (hope, order) in hopes)
            {
                if (-hope < most)
                    break;
                if (Judge(candidates[order], false, out double score) != Dropped.No)
                    continue;
                if (best < 0 || score > most || (score == most && order < best))
                    (best, most) = (order, score);
            }
            return best < 0 ? null : candidates[best];
        }

        /// <param name="isQuick">Leaves out the tests that need a search, and gives the most that the place could score.</param>
        public Dropped Judge(in Candidate candidate, bool isQuick, out double score, bool mindsOthers = true)
        {
            score = 0;
            if (!Passes(candidate, false))
                return Dropped.Filtered;
            if (mindsOthers && IsTaken(candidate))
                return Dropped.Taken;
            if (world.DamageAt(candidate.Cell) > 0)
                return Dropped.Hurts;
            if (!router.CanWalkTo(npc.StandingCell, candidate.Cell))
                return Dropped.Unreachable;
            if (!isQuick && !Passes(candidate, true))
                return Dropped.Filtered;
            for (int index = 0; index < choice.tests.Length; index++)
            {
                var test = choice.tests[index];
                if (test.role == "score")
                    score +=
                        test.amount
                        * (isQuick && Measures.NeedsWay(test) ? BestCase(test, candidate.Cell) : values[index]);
            }
            return Dropped.No;
        }

        /// <summary>Cover points and props in order of id, and cells from the cheapest to reach.</summary>
        void ListCandidates()
        {
            var (level, grid) = (world.Level, router.Grid);
            candidates.Clear();
            hasSpread = choice.among == "cells";
            if (hasSpread)
                foreach (int cell in world.Spread.From(grid, npc.StandingCell, choice.reach).Cells)
                    candidates.Add(new Candidate(grid.CellAt(cell)));
            else if (choice.among == "cover")
                foreach (var cover in level.CoverPoints.All)
                    candidates.Add(new Candidate(cover.Cell, cover));
            else
                foreach (var prop in choice.propId == "" ? level.Props.All : level.Props.Named(choice.propId))
                foreach (var cell in new StandingPlaces(grid, prop.Cell))
                    candidates.Add(new Candidate(cell));
        }

        /// <summary>Measures the tests that need a way, or else the others, as far as the first that fails.</summary>
        bool Passes(in Candidate candidate, bool ofWay)
        {
            bool hasWay = false;
            for (int index = 0; index < choice.tests.Length; index++)
            {
                var test = choice.tests[index];
                if (Measures.NeedsWay(test) != ofWay)
                    continue;
                if (ofWay && !hasWay)
                    FindWayTo(candidate.Cell);
                hasWay = ofWay;
                double value = values[index] = measures.Of(candidate, test);
                if (
                    test.role == "atLeast"
                        ? value < test.amount - Epsilon
                        : test.role == "atMost" && value > test.amount + Epsilon
                )
                    return false;
            }
            return true;
        }

        void FindWayTo(Cell cell)
        {
            measures.Way.Clear();
            if (hasSpread)
            {
                measures.WayCost = world.Spread.CostOf(router.Grid.IndexOf(cell));
                world.Spread.WayTo(router.Grid, router.Grid.IndexOf(cell), measures.Way);
                return;
            }
            var route = router.RouteTo(npc.StandingCell, cell);
            measures.WayCost = route.Cost;
            measures.Way.AddRange(route.Cells);
        }

        double BestCase(PlaceTestData test, Cell cell) =>
            test.amount > 0 ? double.PositiveInfinity
            : test.measure == "routeCost" ? (double)Cover.LeastCost(router.Grid, npc.StandingCell, cell) / Cell.Straight
            : 0;

        /// <summary>A cover point by itself. Any other place is taken along with the cells around it.</summary>
        bool IsTaken(in Candidate candidate)
        {
            var cover = candidate.Cover;
            foreach (var other in world.Npcs)
                if (
                    other != npc
                    && other.Refuge is Refuge held
                    && (cover != null ? held.Cover == cover : held.Cell.Adjoins(candidate.Cell))
                )
                    return true;
            return cover != null && cover != npc.Refuge?.Cover && Reserved?.Contains(cover.Data) == true;
        }
    }
}
