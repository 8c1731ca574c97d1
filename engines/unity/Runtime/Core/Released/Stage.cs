using System;
using System.Collections.Generic;
using System.Linq;
using Sim = Picket.Runtime.Core;

namespace Picket
{
    /// <summary>What each Guard or Walker has of its own on the stage.</summary>
    sealed class Scene
    {
        public readonly List<Sim.NpcState> Npcs = new List<Sim.NpcState>();
        public readonly List<Sim.PlayerState> Players = new List<Sim.PlayerState>();
        public readonly List<Sim.Mark> Marks = new List<Sim.Mark>();
        public ISet<CoverPointData> Reserved;
        public int Tick;
    }

    /// <summary>
    /// The simulation under the classes that are stepped one by one. It holds the map, and each Guard or Walker is alone on it
    /// for the length of its step. It is also where their axes are turned into the editor's.
    /// </summary>
    sealed class Stage : Sim.Simulation
    {
        /// <summary>By index, the cells that the game has closed, though the level has no door there.</summary>
        public readonly HashSet<int> Closed = new HashSet<int>();
        public readonly Dictionary<int, int> AddedCosts = new Dictionary<int, int>();
        public readonly HashSet<Cell> Smoke = new HashSet<Cell>();

        /// <summary>The game has changed the map. Many changes in a row cost one refresh.</summary>
        public bool IsStale;
        readonly Dictionary<Cell, Sim.Cloud> puffs = new Dictionary<Cell, Sim.Cloud>();
        Scene scene;

        public Stage(LevelData data)
            : base(new Sim.Level(data), new Sim.Scenario { Starts = Array.Empty<Runtime.Point>() }) { }

        public Runtime.Point In(GridPoint point) => new Runtime.Point(point.x, Level.Height - point.y);

        public Sim.Cell In(Cell cell) => Level.CellFrom(cell);

        public GridPoint Out(Runtime.Point point) => new GridPoint(point.X, Level.Height - point.Y);

        public GridPoint? Out(Sim.Clue? clue) => clue == null ? null : Out(clue.Value.At);

        public TerrainEntry TerrainAt(Sim.Cell cell) => Navigator.Conditions.TerrainAt(Level.IndexOf(cell));

        public List<RouteStep> StepsOf(Sim.Cell[] cells, Sim.Link[] arrivesBy) =>
            cells
                .Select((cell, index) => new RouteStep(Level.Exported(cell), TerrainAt(cell), arrivesBy[index]?.Data))
                .ToList();

        /// <summary>Gives the scene before, to be put back, as a game's node may step another walker in the middle of a step.</summary>
        public Scene Play(Scene next)
        {
            var before = scene;
            if (before != null)
                before.Tick = Tick;
            scene = next;
            if (next != null)
                (Npcs, Players, Marks, Choosing.Reserved, Tick) = (
                    next.Npcs,
                    next.Players,
                    next.Marks,
                    next.Reserved,
                    next.Tick
                );
            return before;
        }

        /// <summary>Takes up what the game has changed.</summary>
        public Stage Refreshed()
        {
            if (IsStale)
                RefreshMaps();
            IsStale = false;
            return this;
        }

        /// <summary>As Refreshed, and gives each cell of smoke a cloud that fills just that cell.</summary>
        public Stage WithSmoke()
        {
            Refreshed();
            bool isSame = Smoke.Count == puffs.Count;
            foreach (var cell in Smoke)
                isSame = isSame && puffs.ContainsKey(cell);
            if (isSame)
                return this;
            foreach (var cell in puffs.Keys.Except(Smoke).ToList())
                if (puffs.Remove(cell, out var cleared))
                    Clouds.Remove(cleared);
            foreach (var cell in Smoke.Except(puffs.Keys).ToList())
            {
                Clouds.Add(
                    puffs[cell] = new Sim.Cloud
                    {
                        At = In(cell).Centre,
                        IsSmoke = true,
                        Radius = 0.5,
                        Serial = ++CloudsMade,
                        EndsAt = int.MaxValue,
                    }
                );
                puffs[cell].SpreadIn(Sight);
            }
            RefreshSight();
            return this;
        }

        protected override void Amend(Sim.Conditions conditions)
        {
            foreach (int cell in Closed)
                conditions.ClosedDoors[cell] = default;
            foreach (var (cell, cost) in AddedCosts)
                conditions.AddedCost[cell] = cost;
        }
    }
}
