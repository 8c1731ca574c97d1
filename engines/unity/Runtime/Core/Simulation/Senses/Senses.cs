using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Sensing
    {
        /// <summary>How long a noise stays in the picture.</summary>
        public const int NoiseTicks = 20;

        /// <summary>A player who has been given up on is noticed again after moving this far.</summary>
        const double NoticedAgainCells = 3;

        /// <summary>No two bodies are large enough to touch from this far.</summary>
        const double TouchReach = 2;

        public static Clue ClueFor(this NpcState npc, Point at, int tick) =>
            new Clue(at, tick, ToTicks(npc.Authored.Data.memorySeconds));

        public static PlayerState TargetOf(this World world, NpcState npc) => world.PlayerNumbered(npc.Senses.Target);

        public static bool CanSee(
            this World world,
            NpcState npc,
            Point target,
            bool crouching,
            bool tracking = false
        ) => world.Sight.CanSee(npc.At, npc.Facing, npc.Authored.Data, target, crouching, tracking);

        public static void Perceive(this World world, NpcState npc)
        {
            var senses = npc.Senses;
            if (IsOblivious(npc, world.Players))
                return;
            // A memory that is being acted on does not fade, or no NPC would get to a distant place.
            bool fades = !npc.Brain.State.KeepsClues;
            if (fades)
                (senses.Noise, senses.Hurt, senses.Glimpse, senses.Lead) = (
                    senses.Noise?.Faded,
                    senses.Hurt?.Faded,
                    senses.Glimpse?.Faded,
                    senses.Lead?.Faded
                );
            var target = world.TargetOf(npc);
            bool sawTarget = senses.SeesPlayer;
            Watch(world, npc, senses, target, fades);
            if (world.Players.Count == (target == null ? 0 : 1))
                return;
            foreach (var player in world.Players)
                if (player != target)
                    Watch(world, npc, senses.ContactToChange(player.Number), player, true);
            if (!(sawTarget && senses.SeesPlayer))
                ChooseTarget(world, npc);
        }

        /// <summary>Gives the NPC word of where a player was on a tick, unless it has newer, or has given up on them.</summary>
        public static bool Tell(this NpcState npc, int player, Point place, int tick)
        {
            var known = npc.Senses.ContactWith(player);
            if (known.NewestSighting >= tick || known.Ignores != null || !npc.IsActive)
                return false;
            var contact = npc.Senses.ContactToChange(player);
            (contact.LastKnown, contact.NewestSighting) = (npc.ClueFor(place, tick), tick);
            return true;
        }

        /// <summary>Forgets its target, and for a time takes no notice of them.</summary>
        public static void GiveUpOn(this World world, NpcState npc, double seconds)
        {
            var senses = npc.Senses;
            if (senses.LastKnown != null)
                world.Mark(GameEventType.GaveUp, npc);
            senses.Ignores = world.TargetOf(npc) is PlayerState player
                ? (player.At, world.Tick + ToTicks(seconds))
                : null;
            (senses.SeesPlayer, senses.SuspicionTicks, senses.SeenAt) = (false, 0, Contact.Never);
            senses.LastKnown = senses.Glimpse = senses.Lead = null;
        }

        public static void MakeNoise(this World world, Cell cell, double loudness)
        {
            world.Noises.Add((cell.Centre, loudness, world.Tick));
            int sharpest = 0;
            foreach (var npc in world.Npcs)
                sharpest = Math.Max(sharpest, npc.Authored.Data.hearingPercent);
            Noise.Spread(world.Sight, cell, loudness * (sharpest / 100.0), world.Losses);
            foreach (var npc in world.Npcs)
            {
                if (!npc.IsActive || npc.Transit != null)
                    continue;
                if (
                    !Noise.IsHeard(
                        world.Losses[world.Level.IndexOf(npc.Cell)],
                        loudness * (npc.Authored.Data.hearingPercent / 100.0)
                    )
                )
                    continue;
                if (npc.Senses.Noise == null)
                    world.Mark(GameEventType.Heard, npc);
                npc.Senses.Noise = npc.ClueFor(cell.Centre, world.Tick);
            }
        }

        static bool Touches(World world, NpcState npc, Point player) =>
            Math.Abs(npc.At.X - player.X) < TouchReach
            && !npc.IsCamera
            && npc.At.DistanceTo(player) <= world.TouchRange(npc);

        /// <summary>Brings what the NPC knows of one player up to this tick. It does not fade while the NPC acts on it.</summary>
        static void Watch(World world, NpcState npc, Contact contact, PlayerState player, bool fades)
        {
            bool isThere = player?.Health > 0 && player.Transit == null && npc.Transit == null && npc.IsActive,
                isHidden = player?.HiddenIn != null;
            if (!isHidden)
                contact.SawHide = false;
            bool isTouching = isThere && !isHidden && Touches(world, npc, player.At);
            if (
                contact.Ignores is var (about, until)
                && (
                    player == null
                    || isTouching
                    || world.Tick >= until
                    || about.DistanceTo(player.At) > NoticedAgainCells
                )
            )
                contact.Ignores = null;
            bool isInSight =
                isThere
                && contact.Ignores == null
                && (!isHidden || contact.SawHide)
                && world.CanSee(npc, player.At, player.Gait == Gait.Crouch && !isHidden, contact.SeesPlayer);
            bool isInView = isInSight || isTouching;
            int full = npc.Authored.DetectionTicks;
            contact.SuspicionTicks =
                isTouching ? full
                : isInView ? Math.Min(full, contact.SuspicionTicks + 1)
                : Math.Max(0, contact.SuspicionTicks - 1);
            bool sees = isInView && contact.SuspicionTicks == full;
            if (sees && !contact.SeesPlayer)
                world.Mark(GameEventType.Seen, npc, player: player);
            contact.SeesPlayer = sees;
            if (fades && !contact.SawHide)
                contact.LastKnown = contact.LastKnown?.Faded;
            if (player?.Health == 0)
                contact.LastKnown = null;
            if (isInView)
                npc.Senses.Glimpse = sees ? null : npc.ClueFor(player.At, world.Tick);
            if (!sees)
                return;
            contact.LastKnown = npc.ClueFor(player.At, world.Tick);
            contact.NewestSighting = contact.SeenAt = world.Tick;
        }

        /// <summary>
        /// It takes the nearest that it sees, else the one that it has the newest word of, else the one that it suspects most,
        /// else the nearest. A tie goes to the smallest number.
        /// </summary>
        static void ChooseTarget(World world, NpcState npc)
        {
            var best = world.Players[0];
            foreach (var player in world.Players)
                if (RankOf(npc, player).CompareTo(RankOf(npc, best)) > 0)
                    best = player;
            npc.Senses.AttendTo(best.Number);
        }

        static (bool, bool, int, int, double) RankOf(NpcState npc, PlayerState player)
        {
            var contact = npc.Senses.ContactWith(player.Number);
            bool sees = contact.SeesPlayer;
            return (
                player.Health > 0,
                sees,
                sees ? 0 : contact.LastKnown?.Tick ?? -1,
                sees ? 0 : contact.SuspicionTicks,
                -npc.At.DistanceTo(player.At)
            );
        }

        /// <summary>It has nothing in mind, and its only player is too far off to sense. Most of a crowd is so.</summary>
        static bool IsOblivious(NpcState npc, List<PlayerState> players)
        {
            var senses = npc.Senses;
            if (
                players.Count > 1
                || senses.LastKnown != null
                || senses.Noise != null
                || senses.Hurt != null
                || senses.Glimpse != null
                || senses.Lead != null
            )
                return false;
            if (senses.SeesPlayer || senses.SuspicionTicks > 0 || senses.Ignores != null || senses.SawHide)
                return false;
            if (players.Count == 0)
                return true;
            double reach = Math.Max(npc.Authored.Data.sightRange, npc.Authored.Data.nearRange) + TouchReach;
            var gap = players[0].At - npc.At;
            return players[0].Number == senses.Target && (Math.Abs(gap.X) > reach || Math.Abs(gap.Y) > reach);
        }
    }
}
