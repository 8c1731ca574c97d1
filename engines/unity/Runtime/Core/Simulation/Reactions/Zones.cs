namespace Picket.Runtime.Core
{
    static class Zones
    {
        /// <summary>The players first, and then the NPCs, each through the zones in order of id. To start inside a zone is to enter it.</summary>
        public static void WatchZones(this World world)
        {
            if (world.Level.ReactingZones.Count == 0)
                return;
            foreach (var player in world.Players)
                Watch(world, player);
            foreach (var npc in world.Npcs)
                if (npc.IsActive)
                    Watch(world, npc);
        }

        static void Watch(World world, Actor actor)
        {
            foreach (var zone in world.Level.ReactingZones)
            {
                bool isInside = zone.Covers(actor.Cell);
                if (isInside == actor.Zones.Contains(zone))
                    continue;
                if (isInside)
                    actor.Zones.Add(zone);
                else
                    actor.Zones.Remove(zone);
                if (zone.Data.setOffBy != (actor is NpcState ? "player" : "npcs"))
                    SetOff(world, zone, isInside, actor);
            }
        }

        static void SetOff(World world, Zone zone, bool isEntering, Actor actor)
        {
            var (effects, key) = isEntering ? (zone.Data.onEnter, zone.EnterKey) : (zone.Data.onLeave, zone.LeaveKey);
            if (effects.Length == 0 || world.ZonesSpent.Contains(key))
                return;
            if (zone.Data.once)
                world.ZonesSpent.Add(key);
            world.Mark(isEntering ? GameEventType.Entered : GameEventType.Left, actor, zone);
            world.Raise(effects, new Cause(actor));
        }
    }
}
