using System;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>Someone who moves by a profile, with the abilities that they have been granted in play or have had taken.</summary>
    class Traveller
    {
        public readonly OrderedMap<string, bool> Abilities = new OrderedMap<string, bool>();
        Profile profile;

        public Traveller(Profile profile) => Profile = profile;

        public Profile Profile
        {
            get => profile;
            set => (profile, Radius) = (value, value.Data.radius);
        }

        public double Radius { get; private set; }

        /// <summary>The same for all who have had the same changes, and null for none.</summary>
        public string Changes { get; private set; }

        public bool Has(string ability) => Has(ability, Profile);

        public bool Has(string ability, Profile by) =>
            string.IsNullOrEmpty(ability) || Abilities.Get(ability, Array.IndexOf(by.Data.abilities, ability) >= 0);

        public void Change(string ability, bool granted)
        {
            Abilities[ability] = granted;
            Changes = string.Concat(
                Abilities
                    .Keys.OrderBy(key => key, StringComparer.Ordinal)
                    .Select(key => $"{Abilities[key]}{key.Length} {key}")
            );
        }

        public Traveller CopyWith(Profile other)
        {
            var copy = new Traveller(other);
            foreach (string ability in Abilities.Keys)
                copy.Change(ability, Abilities[ability]);
            return copy;
        }
    }
}
