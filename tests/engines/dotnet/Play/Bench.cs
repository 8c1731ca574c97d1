using System.Diagnostics;
using System.Reflection;
using Picket.Runtime;
using Picket.Runtime.Core;

static class Bench
{
    /// <summary>A tick is quiet if it raises no event, and no route is planned in it.</summary>
    public static string Of(Job job)
    {
        var times = Enumerable.Range(0, 6).Select(_ => MillisecondsFor(job)).Skip(1).ToList();
        var game = job.Start();
        var world = (
            (Run)typeof(LevelInPlay).GetField("run", BindingFlags.NonPublic | BindingFlags.Instance).GetValue(game)
        ).Simulation;
        var (quietTicks, bytes) = (0, 0L);
        while (game.Tick < job.Ticks)
        {
            // A collection in the middle of a tick would be counted as allocation.
            GC.Collect();
            long before = GC.GetAllocatedBytesForCurrentThread();
            int events = game.Step().Count;
            long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
            if (
                events == 0
                && !world.Npcs.Concat<Actor>(world.Players).Any(actor => actor.Trip?.PlannedAt == world.Tick)
            )
                (quietTicks, bytes) = (quietTicks + 1, bytes + allocated);
        }
        return JsonWriter.Write(
            new JsonObject
            {
                ["milliseconds"] = times,
                ["quietTicks"] = quietTicks,
                ["bytes"] = bytes,
            }
        );
    }

    /// <summary>Processor time, from the start of the level.</summary>
    static double MillisecondsFor(Job job)
    {
        var before = Process.GetCurrentProcess().TotalProcessorTime;
        for (var game = job.Start(); game.Tick < job.Ticks; )
            game.Step();
        return (Process.GetCurrentProcess().TotalProcessorTime - before).TotalMilliseconds;
    }
}
