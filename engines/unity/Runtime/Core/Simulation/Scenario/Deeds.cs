using System;
using System.Linq;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>What a player can do beside moving, and the script that has them do it.</summary>
    static class Deeds
    {
        const double TakedownCells = 1.5;

        /// <summary>A thing that is thrown drops this far short of the wall that it hits.</summary>
        const double BounceCells = 0.25;

        /// <summary>It flies toward the cell, as far as the range allows, over low walls but not through others.</summary>
        public static void ThrowNoise(this World world, PlayerState player, Cell aim)
        {
            Point from = player.At,
                target = aim.Centre;
            double length = from.DistanceTo(target),
                stop = world.Sight.FirstHit(from, target, Blocks.Wall) * length - BounceCells;
            // The cell that is aimed at may be a wall too, which FirstHit leaves out.
            double flown = Math.Min(
                Math.Min(length - (world.Sight.IsWall(aim) ? 1 : 0), world.Settings.throwRange),
                stop
            );
            world.Mark(GameEventType.Throw, player);
            world.MakeNoise(
                (from + (target - from) * (length > 0 ? Math.Max(0, flown) / length : 0)).Cell,
                world.Settings.throwLoudness
            );
        }

        /// <summary>The nearest NPC within reach that knows of no player, and has its back to this one.</summary>
        public static void TakeDown(this World world, PlayerState player)
        {
            var victim = world
                .Npcs.Where(npc =>
                    npc.IsActive
                    && !npc.IsCamera
                    && npc.Transit == null
                    && npc.At.DistanceTo(player.At) <= TakedownCells + Epsilon
                )
                .Where(npc =>
                    IsUnaware(npc.Senses)
                    && !Sight.IsWithinArc(npc.At, npc.Facing, 180, player.At)
                    && world.Sight.HasLineOfSight(npc.At, player.At)
                )
                .OrderBy(npc => npc.At.DistanceTo(player.At))
                .FirstOrDefault();
            if (victim != null)
                world.Hurt(victim, 100);
            if (victim != null)
                world.Mark(GameEventType.TookDown, victim, player: player);
            else
                world.Mark(GameEventType.CannotTakeDown, player);
        }

        /// <summary>Starts the next step of the player's path once the one before has been walked, acted and waited out.</summary>
        public static void FollowScript(this World world, PlayerState player)
        {
            world.ContinuePlayerUse(player);
            for (; player.Step < player.Script.Length && player.Health > 0; player.Step++)
            {
                var step = player.Script[player.Step];
                if (player.LeavesAt < 0)
                {
                    if (player.Trip == null)
                    {
                        player.Gait = step.Gait;
                        world.SendPlayer(player, step.Cell);
                    }
                    if (!player.Trip.HasArrived)
                        return;
                    player.Trip = null;
                    Act(world, player, step);
                    player.LeavesAt = Math.Max(
                        (player.Use?.EndsAt ?? world.Tick) + ToTicks(step.Wait),
                        ToTicks(step.Until)
                    );
                    world.ContinuePlayerUse(player);
                }
                if (world.Tick < player.LeavesAt)
                    return;
                player.LeavesAt = -1;
            }
        }

        static bool IsUnaware(Senses senses) =>
            senses.LastKnown == null && senses.Others.Keys.All(number => senses.Others[number].LastKnown == null);

        static void Act(World world, PlayerState player, PlayerStep step)
        {
            if (step.Action == "use")
                world.BeginPlayerUse(player);
            if (step.Action == "throw" && step.Aim is Cell aim)
                world.ThrowNoise(player, aim);
            if (step.Action == "takeDown")
                world.TakeDown(player);
        }
    }
}
