using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    readonly struct Disc
    {
        public readonly Point At;
        public readonly double Radius;

        public Disc(Point at, double radius) => (At, Radius) = (at, radius);

        public Disc(Actor actor) => (At, Radius) = (actor.At, actor.Body.Radius);
    }

    static class Bodies
    {
        /// <summary>Bodies that are this near to each other touch.</summary>
        const double TouchCells = 0.05;

        /// <summary>From centre to centre, how near a player must come to touch the NPC. A camera cannot be touched.</summary>
        public static double TouchRange(this World world, NpcState npc) =>
            npc.IsCamera ? 0 : npc.Authored.Profile.Data.radius + world.Level.DefaultProfile.Data.radius + TouchCells;

        public static void AddDiscsNear<T>(this List<Disc> discs, List<T> actors, Actor self, double cells)
            where T : Actor
        {
            foreach (var other in actors)
                if (other != self && other.At.IsWithinSquare(self.At, cells) && other.HasBody)
                    discs.Add(new Disc(other));
        }

        public static bool Intrudes(in Disc self, List<Disc> others, Point place)
        {
            foreach (var other in others)
                if (Intrusion(self, other, place) > Epsilon)
                    return true;
            return false;
        }

        /// <summary>Where a step ends, as far as walls and bodies allow. This, not ORCA, is what guarantees that nothing overlaps.</summary>
        public static Point? EndOfStep(CostGrid grid, in Disc self, List<Disc> others, Point step)
        {
            var place = Walls.Slide(grid, self.At, self.Radius, step);
            bool wasPushed = false;
            foreach (var other in others)
            {
                double depth = Intrusion(self, other, place);
                if (depth <= Epsilon)
                    continue;
                place = Walls.Slide(grid, place, self.Radius, (place - other.At).Unit * depth);
                wasPushed = true;
            }
            return wasPushed && Intrudes(self, others, place) ? null : place;
        }

        /// <summary>How much deeper into the other's body one would be at this place than it is.</summary>
        static double Intrusion(in Disc self, in Disc other, Point place)
        {
            double reach = self.Radius + other.Radius;
            return place.IsWithinSquare(other.At, reach)
                ? Math.Min(reach, self.At.DistanceTo(other.At)) - place.DistanceTo(other.At)
                : 0;
        }
    }
}
