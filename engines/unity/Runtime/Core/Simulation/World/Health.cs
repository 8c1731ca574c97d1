using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    static class Health
    {
        /// <summary>An NPC remembers where it was hurt from. A player at no health is down, and does nothing more.</summary>
        public static void Hurt(this World world, Actor actor, double amount, Point? from = null)
        {
            bool wasUp = actor.Health > 0;
            actor.Health = actor.Health - amount > Epsilon ? actor.Health - amount : 0;
            if (actor is NpcState npc && from is Point source)
                (npc.Senses.Hurt, npc.Senses.Ignores) = (npc.ClueFor(source, world.Tick), null);
            if (actor is not PlayerState player || !wasUp || actor.Health > 0)
                return;
            (player.Trip, player.Use, player.HiddenIn) = (null, null, null);
            world.Mark(GameEventType.PlayerDown, player);
        }

        /// <summary>A second's damage in a cell, from its terrain and from hazard clouds.</summary>
        public static double DamageAt(this World world, Cell cell)
        {
            if (!world.Level.Has(cell))
                return 0;
            int index = world.Level.IndexOf(cell);
            double damage = world.Navigator.Conditions.TerrainAt(index).damagePerSecond;
            foreach (var cloud in world.Clouds)
                if (cloud.Cells.Contains(index))
                    damage += cloud.DamagePerSecond;
            return damage;
        }

        public static void TakeHazardDamage(this World world, Actor actor)
        {
            if (actor.Transit != null || (actor is NpcState npc ? npc.InReserve : !world.Settings.hazardsHurtPlayer))
                return;
            double damage = world.DamageAt(actor.Cell);
            if (damage > 0)
                world.Hurt(actor, damage / TicksPerSecond);
        }
    }
}
