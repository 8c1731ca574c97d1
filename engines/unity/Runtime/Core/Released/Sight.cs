using System.Collections.Generic;
using Sim = Picket.Runtime.Core;

namespace Picket
{
    /// <summary>Sight and shelter. Angles are Unity's yaw, in degrees.</summary>
    public sealed class Sight
    {
        /// <summary>Cells that smoke fills. The game adds and removes them.</summary>
        public readonly HashSet<Cell> Smoke;

        readonly Stage stage;

        internal Sight(Stage stage) => (this.stage, Smoke) = (stage, stage.Smoke);

        public bool HasLine(GridPoint a, GridPoint b) =>
            Sim.Sight.HasLineOfSight(stage.WithSmoke().Sight, stage.In(a), stage.In(b));

        /// <summary>Whether the target is in view, before any detection time. Tracking, as it was just seen, lengthens the range.</summary>
        public bool CanSee(
            NpcData npc,
            GridPoint from,
            double yaw,
            GridPoint target,
            bool crouching = false,
            bool tracking = false
        ) =>
            Sim.Sight.CanSee(
                stage.WithSmoke().Sight,
                stage.In(from),
                yaw - 90,
                npc,
                stage.In(target),
                crouching,
                tracking
            );

        public bool Protects(CoverPointData cover, GridPoint threat) =>
            Sim.Cover.Protects(stage.Refreshed().Sight, new Sim.CoverPoint(stage.Level, cover), stage.In(threat));
    }
}
