using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Props
    {
        /// <summary>From a body's centre to that of the prop's cell.</summary>
        const double ReachCells = 1.5;

        /// <summary>Whether the actor may not use the prop now. An NPC that is only on its way to it does not stop the player.</summary>
        public static bool Refuses(this World world, Actor actor, Prop prop)
        {
            var data = prop.Data;
            if (data.usedBy != "anyone" && data.usedBy != (actor is NpcState ? "npcs" : "player"))
                return true;
            if (!world.IsPropEnabled(prop) || (data.once && world.PropUses.Has(prop.Id)))
                return true;
            if (!actor.Body.Has(data.ability) || !world.Holds(new Cause(actor, prop.Cell), data.condition))
                return true;
            return UserOf(world, prop) is Actor user
                && user != actor
                && (actor is NpcState || user.Use is not { EndsAt: null });
        }

        public static bool IsWithinReach(this World world, Actor actor, Prop prop) =>
            actor.Transit == null
            && actor.At.DistanceTo(prop.Cell.Centre) <= ReachCells + Epsilon
            && world.Sight.HasLineOfSight(actor.At, prop.Cell.Centre);

        public static void FinishUse(this World world, Actor actor, Prop prop)
        {
            actor.Use = null;
            world.PropUses[prop.Id] = world.PropUses.Get(prop.Id, 0) + 1;
            world.Mark(GameEventType.Used, actor, prop);
            if (prop.Data.hides && actor is PlayerState player)
                Hide(world, player, prop);
            world.Raise(prop.Data.effects, new Cause(actor, prop.Cell));
        }

        /// <summary>The player begins to use the nearest prop in reach that they may.</summary>
        public static void BeginPlayerUse(this World world, PlayerState player)
        {
            Prop nearest = null,
                chosen = null;
            bool IsNearer(Prop prop, Prop other) =>
                other == null || player.At.DistanceTo(prop.Cell.Centre) < player.At.DistanceTo(other.Cell.Centre);
            foreach (var prop in world.Level.Props.All)
            {
                if (prop.Data.usedBy == "nobody" || !world.IsWithinReach(player, prop))
                    continue;
                if (IsNearer(prop, nearest))
                    nearest = prop;
                if (IsNearer(prop, chosen) && !world.Refuses(player, prop))
                    chosen = prop;
            }
            if (chosen == null)
                world.Mark(GameEventType.CannotUse, player, nearest);
            else if (player.Use?.Prop != chosen)
                player.Use = new PropUse(chosen, -1, chosen.Cell, world.Tick + ToTicks(chosen.Data.seconds));
        }

        /// <summary>The use breaks off if the player walks out of reach, or may no longer use the prop.</summary>
        public static void ContinuePlayerUse(this World world, PlayerState player)
        {
            if (player.Use is not PropUse use)
                return;
            if (world.Refuses(player, use.Prop) || !world.IsWithinReach(player, use.Prop))
                player.Use = null;
            else if (world.Tick >= use.EndsAt)
                world.FinishUse(player, use.Prop);
        }

        static Actor UserOf(World world, Prop prop)
        {
            foreach (var player in world.Players)
                if (player.Use?.Prop == prop || player.HiddenIn == prop)
                    return player;
            foreach (var npc in world.Npcs)
                if (npc.Use?.Prop == prop)
                    return npc;
            return null;
        }

        /// <summary>Those who see the player go in know where they are.</summary>
        static void Hide(World world, PlayerState player, Prop prop)
        {
            foreach (var npc in world.Npcs)
                if (npc.Senses.ContactWith(player.Number).SeesPlayer)
                    npc.Senses.ContactToChange(player.Number).SawHide = true;
            if (player.PlacedAt == null && world.Navigator.Walls(player.Body).IsOpen(prop.Cell))
                player.At = prop.Cell.Centre;
            (player.HiddenIn, player.Trip) = (prop, null);
            world.Mark(GameEventType.Hid, player, prop);
        }
    }
}
