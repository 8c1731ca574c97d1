using Sim = Picket.Runtime.Core;

namespace Picket
{
    /// <summary>The map as one profile meets it.</summary>
    public sealed class CostGrid
    {
        public readonly Level Level;
        public readonly ProfileData Profile;

        internal readonly Sim.Profile Traveller;

        internal CostGrid(Level level, Sim.Profile profile) =>
            (Level, Profile, Traveller) = (level, profile.Data, profile);

        internal Sim.Router Routes => Level.Stage.Refreshed().Navigator.RouterOf(Traveller);

        /// <summary>From 1 to 255, or 0 for a cell that is blocked or off the map.</summary>
        public int CostAt(Cell cell) =>
            Level.Contains(cell) ? Routes.Grid.Costs[Routes.Grid.IndexOf(Level.Stage.In(cell))] : 0;

        public bool IsOpen(Cell cell) => CostAt(cell) > 0;
    }
}
