using System;
using System.Collections.Generic;

namespace Picket.Runtime.Core
{
    /// <summary>Measures places for one NPC, against one threat.</summary>
    sealed class Measures
    {
        /// <summary>Nearer to a threat than this is dangerous, and nearer than that is within its grasp.</summary>
        const double DangerCells = 4,
            GraspCells = 1.5;

        /// <summary>The way to the place that is being measured.</summary>
        public readonly List<Cell> Way = new List<Cell>(1024);
        public long WayCost;
        readonly World world;

        /// <summary>Whether each cell can be seen from the threat, as far as that has been worked out.</summary>
        readonly Dictionary<Cell, bool> exposed = new Dictionary<Cell, bool>(1024);
        NpcState npc;
        Point? threat;

        public Measures(World world) => this.world = world;

        public static bool NeedsWay(PlaceTestData test) =>
            test.measure is "routeCost" or "damage" or "exposure" or "approach" or "passing";

        public void Begin(NpcState chooser, Point? against)
        {
            (npc, threat) = (chooser, against);
            exposed.Clear();
        }

        public double Of(in Candidate place, PlaceTestData test) =>
            test.measure switch
            {
                "threatDistance" => threat?.DistanceTo(place.Cell.Centre) ?? 0,
                "lineOfSight" => (
                    place.Cover != null && threat != null
                        ? world.FiringCell(npc, place.Cover, threat.Value) != null
                        : IsExposed(place.Cell)
                )
                    ? 1
                    : 0,
                "shelter" => threat == null || Shelters(place, threat.Value) ? 1 : 0,
                "layer" => Layer(world.Level.IndexOf(place.Cell), test.layerId),
                "allyAngle" => threat == null ? 0 : AllyAngle(place.Cell.Centre, threat.Value),
                "routeCost" => (double)WayCost / Cell.Straight,
                "damage" => SumAlongWay(true),
                "exposure" => SumAlongWay(false),
                "approach" => Closing(DangerCells),
                "passing" => Closing(GraspCells) > 0 ? 1 : 0,
                _ => throw new ArgumentException(
                    $"The export measures a place by \"{test.measure}\". Update the Picket package."
                ),
            };

        bool Shelters(in Candidate place, Point from) =>
            place.Cover != null
                ? Cover.Protects(world.Sight, place.Cover, from)
                : world.Sight.IsScreened(place.Cell.Centre, from, Blocks.Wall | Blocks.LowWall);

        int Layer(int cell, string id) =>
            !world.Level.Layers.TryGetValue(id, out var values)
                ? 0
                : Math.Min(
                    255,
                    values[cell] + (values == world.Level.Light ? world.Navigator.Conditions.LamplightAt(cell) : 0)
                );

        bool IsExposed(Cell cell) =>
            threat != null
            && (
                exposed.TryGetValue(cell, out bool known)
                    ? known
                    : exposed[cell] = world.Sight.HasLineOfSight(cell.Centre, threat.Value)
            );

        /// <summary>Seen from the threat, the angle to the nearest of its team who know of a player, at the places that they have chosen.</summary>
        double AllyAngle(Point place, Point from)
        {
            double least = 180,
                bearing = Angles.AngleOf(place - from);
            foreach (var ally in world.Npcs)
                if (
                    ally != npc
                    && ally.IsActive
                    && !ally.IsCamera
                    && ally.Authored.Team == npc.Authored.Team
                    && ally.Senses.LastKnown != null
                )
                    least = Math.Min(
                        least,
                        Math.Abs(
                            Angles.TurnBetween(bearing, Angles.AngleOf((ally.Refuge?.Cell.Centre ?? ally.At) - from))
                        )
                    );
            return least;
        }

        double SumAlongWay(bool ofDamage)
        {
            double sum = 0;
            for (int step = 1; step < Way.Count; step++)
                sum +=
                    ofDamage ? world.DamageAt(Way[step])
                    : IsExposed(Way[step]) ? 1
                    : 0;
            return sum;
        }

        /// <summary>How much nearer than this, and than it is at the start, the way comes to the threat.</summary>
        double Closing(double within)
        {
            if (threat is not Point from)
                return 0;
            double start = Math.Min(within, Way[0].Centre.DistanceTo(from)),
                least = start;
            foreach (var cell in Way)
                least = Math.Min(least, cell.Centre.DistanceTo(from));
            return start - least;
        }
    }

    static class Firing
    {
        static readonly int[] Sides = { 0, 1, -1 };

        /// <summary>The cover point's own cell if that has a line of sight, or else one beside it that has: first left, then right.</summary>
        public static Cell? FiringCell(this World world, NpcState npc, CoverPoint cover, Point threat)
        {
            var ahead = Angles.DirectionOf(cover.Facing);
            var (dx, dy) = Math.Abs(ahead.X) > Math.Abs(ahead.Y) ? (0, -Math.Sign(ahead.X)) : (Math.Sign(ahead.Y), 0);
            foreach (int side in Sides)
            {
                var cell = new Cell(cover.Cell.X + side * dx, cover.Cell.Y + side * dy);
                if (world.Navigator.Walls(npc.Body).IsOpen(cell) && world.Sight.HasLineOfSight(cell.Centre, threat))
                    return cell;
            }
            return null;
        }
    }
}
