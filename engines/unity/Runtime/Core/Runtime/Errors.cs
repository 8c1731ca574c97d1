using System;
using System.Collections.Generic;
using System.Linq;
using Picket.Runtime.Core;

namespace Picket.Runtime
{
    /// <summary>Checks a game's arguments. Its programmer reads these messages.</summary>
    static class Errors
    {
        /// <summary>By its exact name, else its id, else its name in any case.</summary>
        public static T Named<T>(IEnumerable<T> items, string name, string noun)
            where T : Item =>
            items.FirstOrDefault(item => item.Name == name)
            ?? items.FirstOrDefault(item => item.Id == name)
            ?? items.FirstOrDefault(item => string.Equals(item.Name, name, StringComparison.OrdinalIgnoreCase))
            ?? throw new ArgumentException(
                $"There is no {noun} named \"{name}\""
                    + (
                        items.Any()
                            ? $". Choose from: {string.Join(", ", items.Select(item => item.Name))}."
                            : ": the level has none."
                    )
            );

        public static double InRange(double value, string name, double low, double high) =>
            value >= low && value <= high
                ? value
                : throw new ArgumentOutOfRangeException(
                    name,
                    FormattableString.Invariant($"\"{name}\" must be a number from {low} to {high}, and is {value}.")
                );

        public static Point Within(Point point, string name, double reach) =>
            new Point(InRange(point.X, name, -reach, reach), InRange(point.Y, name, -reach, reach));

        public static Point PointIn(Point point) => Within(point, "position", double.PositiveInfinity);

        /// <summary>The cell that holds the position.</summary>
        public static Core.Cell CellIn(Point point) => Within(point, "cell", Limits.StoredCell).Cell;

        public static Gait GaitIn(Gait gait) =>
            gait is >= Gait.Walk and <= Gait.Crouch
                ? gait
                : throw new ArgumentOutOfRangeException(nameof(gait), "Choose from Walk, Run and Crouch.");
    }
}
