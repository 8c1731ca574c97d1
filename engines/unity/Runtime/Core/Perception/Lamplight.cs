using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Lamplight
    {
        /// <summary>A lamp's light falls evenly to nothing at its radius, and goes from its cell's centre to another's as sight does.</summary>
        public static void Add(SightGrid grid, Lamp lamp, Dictionary<int, int> light)
        {
            int reach = Floor(lamp.Data.radius);
            var source = lamp.Cell.Centre;
            for (int y = Math.Max(0, lamp.Cell.Y - reach); y <= lamp.Cell.Y + reach && y < grid.Height; y++)
            for (int x = Math.Max(0, lamp.Cell.X - reach); x <= lamp.Cell.X + reach && x < grid.Width; x++)
            {
                var target = new Cell(x, y).Centre;
                int amount = Floor(lamp.Data.brightness * (1 - source.DistanceTo(target) / lamp.Data.radius));
                if (amount <= 0 || !grid.IsClearBetween(source, target, Blocks.Shade))
                    continue;
                light.TryGetValue(y * grid.Width + x, out int before);
                light[y * grid.Width + x] = Math.Min(255, amount + before);
            }
        }
    }
}
