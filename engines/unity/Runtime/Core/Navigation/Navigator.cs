using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>Routes on a level for every profile and set of abilities, kept up to date as the map changes.</summary>
    sealed class Navigator
    {
        /// <summary>Each takes memory for the whole map, and abilities can be combined in very many ways.</summary>
        const int MostRouters = 64;

        public readonly Conditions Conditions;

        readonly Level level;
        readonly Search search;

        /// <summary>Two for each profile as it stands, by whether it opens doors.</summary>
        readonly Router[] plain;
        readonly Dictionary<(int Slot, string Changes), Router> changed = new Dictionary<(int, string), Router>();
        readonly Traveller anyone;

        public Navigator(Level level)
        {
            (this.level, Conditions, search) = (level, new Conditions(level), new Search(level.CellCount));
            (plain, anyone) = (new Router[2 * level.Profiles.All.Count], new Traveller(level.DefaultProfile));
        }

        public Router RouterOf(Profile profile) => Find(anyone, profile, true);

        public Router RouterOf(Traveller traveller, Profile profile = null) =>
            Find(traveller, profile ?? traveller.Profile, true);

        /// <summary>What a body cannot pass through. A route may lead through a closed door, but nobody walks through one.</summary>
        public CostGrid Walls(Traveller traveller = null) =>
            Find(traveller ?? anyone, (traveller ?? anyone).Profile, !Conditions.HasLatches).Grid;

        public void Refresh(List<int> cells, bool hasTerrainChanged)
        {
            foreach (var router in plain.Concat(changed.Values))
                router?.Update(cells, hasTerrainChanged);
        }

        Router Find(Traveller traveller, Profile profile, bool opensDoors)
        {
            int slot = 2 * profile.Index + (opensDoors ? 1 : 0);
            if (traveller.Changes == null)
                return plain[slot] ??= Make(traveller, profile, opensDoors);
            if (changed.TryGetValue((slot, traveller.Changes), out var known))
                return known;
            if (changed.Count >= MostRouters)
                changed.Clear();
            return changed[(slot, traveller.Changes)] = Make(traveller, profile, opensDoors);
        }

        Router Make(Traveller traveller, Profile profile, bool opensDoors) =>
            new Router(
                level,
                Conditions,
                new CellCost(level, Conditions, traveller.CopyWith(profile), opensDoors),
                search
            );
    }
}
