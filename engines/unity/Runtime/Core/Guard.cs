using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket
{
    /// <summary>An NPC that runs its tree. A game overrides the leaves, or replaces single ones in Custom.</summary>
    public class Guard : ILeaves
    {
        public readonly NpcData Data;
        public readonly Walker Walker;
        /// <summary>The game's own conditions and actions, by node type. They come before the built-in ones.</summary>
        public readonly Dictionary<string, Func<NodeData, bool, Status>> Custom = new Dictionary<string, Func<NodeData, bool, Status>>();
        public double Health;
        /// <summary>The game sets this when the guard hears something.</summary>
        public GridPoint? Noise;
        /// <summary>The game sets this when the guard is hurt, to where that came from.</summary>
        public GridPoint? HurtFrom;
        /// <summary>The game sets this when the guard sees a body that nobody has reported.</summary>
        public GridPoint? Body;
        public event Action Caught;
        /// <summary>Raised by an Alert node, with the last known position and the radius in cells.</summary>
        public event Action<GridPoint, double> Alerted;

        /// <summary>The type of the running action, or "idle".</summary>
        public string State { get; private set; } = "idle";
        public bool SeesPlayer { get; private set; }
        public GridPoint? LastKnown { get; private set; }
        public CoverPointData Cover { get; private set; }

        const double GiveUpSeconds = 30;

        readonly Level level;
        readonly ISet<CoverPointData> reserved;
        readonly BehaviorTree tree;
        readonly Patrol patrol;
        readonly Random random;
        readonly Dictionary<NodeData, int> ticksSpent = new Dictionary<NodeData, int>();
        GridPoint? player, glimpse;
        Cell chaseGoal, refuge;
        int now, seenAt, inViewAt = int.MinValue / 2, ticksInView, hopefulAt, ignoresUntil, chaseReplanAt, refugeRevision;

        /// <summary>The guards of one level share the set of reserved cover points.</summary>
        public Guard(Level level, NpcData npc, ISet<CoverPointData> reserved, int seed = 1)
        {
            (this.level, Data, this.reserved, Health) = (level, npc, reserved, npc.health);
            Walker = new Walker(npc);
            patrol = new Patrol(npc, Array.Find(level.Data.patrolRoutes, route => route.id == npc.routeId));
            random = new Random(seed);
            var treeData = Array.Find(level.Data.trees, entry => entry.id == npc.treeId);
            if (treeData != null) tree = new BehaviorTree(treeData, this);
        }

        /// <summary>One twentieth of a second.</summary>
        public void Step(GridPoint? playerPosition, bool crouching = false)
        {
            (player, State) = (playerPosition, "idle");
            now++;
            bool isInView = now >= ignoresUntil && player is GridPoint target && level.Sight.CanSee(Data, Walker.Position, Walker.Yaw, target, crouching, SeesPlayer);
            ticksInView = isInView ? ticksInView + 1 : 0;
            SeesPlayer = isInView && ticksInView >= BehaviorTree.ToTicks(Data.detectionSeconds);
            if (SeesPlayer) (inViewAt, glimpse) = (now, null);
            if (SeesPlayer) Remember(player.Value);
            else if (now - seenAt > BehaviorTree.ToTicks(Data.memorySeconds)) LastKnown = null;
            if (Health > 0) tree?.Tick();
            else tree?.Halt();
            if (State != "retreat" && (Health <= 0 || !IsInCover)) Reserve(null);
        }

        public void Remember(GridPoint position) => (LastKnown, seenAt) = (position, now);

        public virtual Status Tick(NodeData node, bool isStart)
        {
            if (isStart) ticksSpent[node] = 0;
            var status = Custom.TryGetValue(node.type, out var custom) ? custom(node, isStart) : Act(node, isStart);
            if (status == Status.Running) State = node.type;
            return status;
        }

        public virtual void Halt(NodeData node) => ticksSpent.Remove(node);

        bool IsInCover => Cover != null && Cover.cell.Equals(Walker.Position.Cell);
        static Status From(bool holds) => holds ? Status.Success : Status.Failure;
        double GapTo(GridPoint? point) => point?.DistanceTo(Walker.Position) ?? double.PositiveInfinity;
        Router RouterOf(NodeData node) => level.RouterFor(node.Text("profile") == "" ? Data.profileId : node.Text("profile"));
        ZoneData ZoneOf(NodeData node) => Array.Find(level.Data.zones, zone => zone.id == node.Text("zone"));

        GridPoint? NearestSmoke() =>
            level.Sight.Smoke.Select(cell => (GridPoint?)cell.Centre).OrderBy(GapTo).FirstOrDefault();

        Status Act(NodeData node, bool isStart) => node.type switch
        {
            "seesPlayer" => From(SeesPlayer || (LastKnown != null && now - inViewAt <= BehaviorTree.ToTicks(node.Added("grace").number))),
            "suspicious" => Suspicious(node),
            "wasHurt" => From(HurtFrom != null),
            "seesBody" => From(Body != null),
            "remembersPlayer" => From(LastKnown != null),
            "heardNoise" => From(Noise != null),
            "smokeNearby" => From(level.Sight.Smoke.Count > 0 && GapTo(NearestSmoke()) <= node.Number("cells")),
            "healthBelow" => From(Health < node.Number("percent")),
            "distanceToPlayer" => From(GapTo(player) <= node.Number("cells") + Geometry.Epsilon == (node.Text("is") == "within")),
            "inCover" => From(IsInCover),
            "inZone" => From(Holds(ZoneOf(node), node.Text("who") == "self" ? Walker.Position : player)),
            "chance" => From(random.NextDouble() * 100 < node.Number("percent")),
            "patrol" => patrol.Tick(Walker, RouterOf(node)),
            "chase" => Chase(node, isStart),
            "retreat" => Retreat(node, isStart),
            "investigate" => Investigate(node),
            "search" => Search(node),
            "moveTo" => ZoneOf(node) is ZoneData zone
                ? Walker.GoTo(RouterOf(node), level.ToGrid(zone.world.x, zone.world.z).Cell)
                : Status.Failure,
            "lookAround" => LookAround(node),
            "wait" => Wait(node),
            "heal" => Heal(node),
            "alert" => Alert(node),
            _ => Status.Failure,
        };

        static bool Holds(ZoneData zone, GridPoint? point) =>
            zone != null && point?.Cell is Cell cell && cell.x >= zone.cell.x && cell.y >= zone.cell.y &&
            cell.x < zone.cell.x + zone.width && cell.y < zone.cell.y + zone.height;

        Status Suspicious(NodeData node)
        {
            bool isEnough = 100 * ticksInView >= node.Number("percent") * BehaviorTree.ToTicks(Data.detectionSeconds);
            if (ticksInView > 0 && !SeesPlayer && isEnough) glimpse = player;
            return From(glimpse != null);
        }

        Status Wait(NodeData node) =>
            ticksSpent[node]++ < BehaviorTree.ToTicks(node.Number("seconds")) ? Status.Running : Status.Success;

        Status LookAround(NodeData node)
        {
            Walker.TurnToward(Walker.Yaw + 360.0 / Math.Max(3, BehaviorTree.ToTicks(node.Number("seconds"))));
            return Wait(node);
        }

        Status Chase(NodeData node, bool isStart)
        {
            if (!(LastKnown is GridPoint target)) return Status.Failure;
            if (isStart || now >= chaseReplanAt)
                (chaseGoal, chaseReplanAt) = (target.Cell, now + BehaviorTree.ToTicks(level.Data.settings.chaseReplanSeconds));
            double patience = node.Added("patience").number;
            if (isStart || patience == 0 || RouterOf(node).CanReach(Walker.Position.Cell, chaseGoal)) hopefulAt = now;
            if (now - hopefulAt > BehaviorTree.ToTicks(patience))
            {
                (LastKnown, ignoresUntil) = (null, now + BehaviorTree.ToTicks(GiveUpSeconds));
                return Status.Failure;
            }
            if (GapTo(player) <= level.Data.settings.catchDistance) Caught?.Invoke();
            else Walker.GoTo(RouterOf(node), chaseGoal);
            return Status.Running;
        }

        Status Retreat(NodeData node, bool isStart)
        {
            if (!((node.Text("from") == "smoke" ? NearestSmoke() : player) is GridPoint threat)) return Status.Failure;
            var router = RouterOf(node);
            if (isStart || refugeRevision != level.Revision || (Cover != null && !level.Sight.Protects(Cover, threat)))
            {
                Reserve(null);
                Reserve(router.ChooseCover(Walker.Position.Cell, threat, level.Data.coverPoints.Except(reserved)));
                (refuge, refugeRevision) = (Cover?.cell ?? router.FleeCell(Walker.Position.Cell, threat), level.Revision);
            }
            return Walker.GoTo(router, refuge);
        }

        Status Investigate(NodeData node)
        {
            if (!((LastKnown ?? HurtFrom ?? glimpse ?? Noise) is GridPoint place)) return Status.Failure;
            if (Walker.GoTo(RouterOf(node), place.Cell) == Status.Running || LookAround(node) == Status.Running)
                return Status.Running;
            (LastKnown, HurtFrom, glimpse, Noise) = (null, null, null, null);
            return Status.Success;
        }

        /// <summary>Goes to the last known position and looks around there. Guards do not share out rooms, as in the editor.</summary>
        Status Search(NodeData node)
        {
            if (!(LastKnown is GridPoint place)) return Status.Failure;
            Remember(place);
            return Investigate(node);
        }

        Status Heal(NodeData node)
        {
            double goal = node.Number("percent");
            if (Health < goal) Health = Math.Min(goal, Health + node.Number("perSecond") / BehaviorTree.TicksPerSecond);
            return Health < goal ? Status.Running : Status.Success;
        }

        Status Alert(NodeData node)
        {
            if (node.Added("about").text == "body")
            {
                if (!(Body is GridPoint body)) return Status.Failure;
                Body = null;
                Remember(body);
            }
            if (LastKnown is GridPoint place) Alerted?.Invoke(place, node.Number("cells"));
            return From(LastKnown != null);
        }

        void Reserve(CoverPointData cover)
        {
            if (Cover != null) reserved.Remove(Cover);
            if (cover != null) reserved.Add(cover);
            Cover = cover;
        }
    }
}
