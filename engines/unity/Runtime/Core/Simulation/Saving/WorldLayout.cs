using System;
using System.Globalization;

namespace Picket.Runtime.Core
{
    static class WorldLayout
    {
        /// <summary>Of all that the run remembers now.</summary>
        public static string DigestOf(World world)
        {
            var digest = new Digest();
            digest.World(world);
            return digest.ToString();
        }

        /// <summary>A world that is read into must be new.</summary>
        public static void World(this Codec io, World world)
        {
            world.Tick = io.Whole(world.Tick);
            io.List(world.Npcs, npc => io.Npc(world, npc));
            io.List(world.Players, player => io.Player(world.Level, player));
            io.List(world.Absent, player => io.Player(world.Level, player));
            io.List(world.Hunts, hunt => io.Hunt(world.Level, hunt));
            io.Map(world.DoorsOpen, io.Text, io.Flag);
            io.Map(world.DoorLocks, io.Text, io.Text);
            io.Map(world.DoorsDue, io.Text, io.Whole);
            io.Map(world.LinksEnabled, io.Text, io.Flag);
            io.Map(world.LampsEnabled, io.Text, io.Flag);
            io.Map(world.PropsEnabled, io.Text, io.Flag);
            io.Map(world.PropUses, io.Text, io.Whole);
            io.List(world.ZonesSpent, io.Text);
            io.Variables(world.Variables);
            io.List(world.Destroyed, io.Cell);
            io.List(world.Clouds, cloud => io.Cloud(cloud ?? new Cloud()));
            world.CloudsMade = io.Whole(world.CloudsMade);
            io.List(world.Noises, noise => (io.Point(noise.At), io.Real(noise.Loudness), io.Whole(noise.Tick)));
            world.Hash = (io.Whole(world.Hash.A), io.Whole(world.Hash.B));
            io.List(world.Marks, mark => io.Mark(world.Tick, mark));
            if (!io.IsReading)
                return;
            foreach (var first in world.Scenario.SpawnPlayers(world.Level))
                if (world.PlayerNumbered(first.Number) is PlayerState player)
                    player.Script = first.Script;
            world.MakeRoom();
            world.RefreshMaps();
        }

        static PlayerState Player(this Codec io, Level level, PlayerState player)
        {
            int number = io.Whole(player?.Number ?? 0);
            player ??= new PlayerState(level, number, default);
            io.Agent(level, player);
            io.Equipment(level, player.Body);
            (player.HiddenIn, player.IsOffPath, player.PlacedAt) = (
                io.ItemOrNull(level.Props, player.HiddenIn),
                io.Flag(player.IsOffPath),
                io.OrNull(player.PlacedAt, io.Point)
            );
            (player.Gait, player.Steer, player.Step) = (
                io.Word(player.Gait),
                io.Point(player.Steer),
                io.Whole(player.Step)
            );
            (player.LeavesAt, player.NextFootstepAt) = (io.Whole(player.LeavesAt), io.Whole(player.NextFootstepAt));
            return player;
        }

        static Hunt Hunt(this Codec io, Level level, Hunt hunt)
        {
            string[] key = io.Text(FormattableString.Invariant($"{hunt?.Target} {hunt?.Team}")).Split(' ', 2);
            hunt ??= new Hunt(int.Parse(key[0], CultureInfo.InvariantCulture), key[1]);
            (hunt.Origin, hunt.Since) = (io.Cell(hunt.Origin), io.Whole(hunt.Since));
            io.Map(hunt.Region, io.Whole, io.Whole);
            io.Map(hunt.Cleared, io.Whole, _ => true);
            io.List(hunt.Checked, prop => io.Item(level.Props, prop));
            return hunt;
        }

        static Cloud Cloud(this Codec io, Cloud cloud)
        {
            (cloud.At, cloud.Serial, cloud.IsSmoke) = (
                io.Point(cloud.At),
                io.Whole(cloud.Serial),
                io.Text(cloud.IsSmoke ? "smoke" : "hazard") == "smoke"
            );
            (cloud.Radius, cloud.EndsAt, cloud.Cost, cloud.DamagePerSecond) = (
                io.Real(cloud.Radius),
                io.Whole(cloud.EndsAt),
                io.Whole(cloud.Cost),
                io.Real(cloud.DamagePerSecond)
            );
            return cloud;
        }

        static Mark Mark(this Codec io, int tick, Mark mark)
        {
            io.Whole(tick);
            return new Mark(
                io.Word(mark.Type),
                io.TextOrNull(mark.NpcId),
                io.OrNull(mark.Subject, subject => new Named(io.Text(subject.Id), io.Text(subject.Name))),
                io.Whole(mark.Player)
            );
        }
    }
}
