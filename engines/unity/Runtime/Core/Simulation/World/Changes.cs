namespace Picket.Runtime.Core
{
    static class Changes
    {
        /// <summary>Those whom a change of the map affects react at once.</summary>
        public static void MapChanged(this World world)
        {
            world.RefreshMaps();
            foreach (var npc in world.Npcs)
                world.ReactToMap(npc);
            foreach (var player in world.Players)
                world.ReroutePlayer(player);
        }

        /// <summary>Clears the clouds and noises whose time is up.</summary>
        public static void Expire(this World world)
        {
            while (world.Noises.Count > 0 && world.Tick - world.Noises[0].Tick >= Sensing.NoiseTicks)
                world.Noises.RemoveAt(0);
            bool hasSmokeEnded = false,
                hasHazardEnded = false;
            for (int index = world.Clouds.Count - 1; index >= 0; index--)
            {
                var cloud = world.Clouds[index];
                if (cloud.EndsAt > world.Tick)
                    continue;
                hasSmokeEnded |= cloud.IsSmoke;
                hasHazardEnded |= !cloud.IsSmoke;
                world.Clouds.RemoveAt(index);
            }
            if (hasHazardEnded)
                world.MapChanged();
            else if (hasSmokeEnded)
                world.RefreshSight();
        }
    }
}
