using System;

namespace Picket.Runtime.Core
{
    /// <summary>The hash that the editor shows. What the first release did not have is folded in only where a run has any.</summary>
    struct TraceHash
    {
        int a,
            b;

        /// <summary>It covers every tick up to and including this one.</summary>
        public static string Of(WorldState state) => Hex(FoldTick(state));

        public static string Hex((int A, int B) halves) => FormattableString.Invariant($"{halves.A:x8}{halves.B:x8}");

        /// <summary>The state's hash of the ticks before it, with this tick folded in, to the last bit of every position.</summary>
        public static (int, int) FoldTick(WorldState state)
        {
            var hash = new TraceHash { a = state.Hash.A, b = state.Hash.B };
            hash.Fold(state.Tick + 1);
            foreach (var npc in state.Npcs)
                hash.Fold(npc);
            foreach (var player in state.Players)
                hash.Fold(player.At, player.Facing);
            foreach (var cloud in state.Clouds)
                hash.Fold(cloud.At, cloud.Radius);
            foreach (var cell in state.Destroyed)
                hash.Fold(Value.At(cell));
            foreach (string id in state.DoorsOpen.Keys)
                hash.Fold(state.DoorsOpen[id] ? 1 : 0);
            foreach (string id in state.LinksEnabled.Keys)
                hash.Fold(state.LinksEnabled[id] ? 1 : 0);
            foreach (string id in state.DoorLocks.Keys)
                hash.FoldEntry(id, state.DoorLocks[id]);
            foreach (string id in state.DoorsDue.Keys)
                hash.FoldEntry(id, state.DoorsDue[id]);
            hash.Fold(state.LampsEnabled);
            hash.Fold(state.PropsEnabled);
            foreach (string id in state.PropUses.Keys)
                hash.FoldEntry(id, state.PropUses[id]);
            foreach (string key in state.ZonesSpent)
                hash.FoldEntry(key, key);
            foreach (string id in state.Variables.Keys)
                hash.FoldEntry(id, state.Variables[id]);
            foreach (var player in state.Players)
            {
                hash.Fold(player.Body.Abilities);
                if (player.Health >= 100 && player.HiddenIn == null)
                    continue;
                hash.Fold(player.Health);
                hash.Fold(player.HiddenIn == null ? 0 : 1);
            }
            return (hash.a, hash.b);
        }

        void Fold(NpcState npc)
        {
            var state = npc.Brain.State;
            Fold(npc.At, npc.Facing);
            Fold(npc.Health);
            if (state.Number < 0)
                Fold(Luck.SeedFor(0, state.Name));
            Fold(state.Number + 16 * npc.Senses.SuspicionTicks);
            Fold(npc.Brain.Action);
            Fold(npc.Patrol.Waypoint);
            foreach (string id in npc.Variables.Keys)
                FoldEntry(id, npc.Variables[id]);
            Fold(npc.Body.Abilities);
        }

        void Fold(OrderedMap<string, bool> switches)
        {
            foreach (string id in switches.Keys)
                FoldEntry(id, switches[id]);
        }

        void FoldEntry(string key, Value value)
        {
            Fold(Luck.SeedFor(0, key));
            Fold(value);
        }

        void Fold(Value value)
        {
            if (value.Kind == ValueKind.Place && value.Cell is Cell cell)
            {
                Fold(cell.X);
                Fold(cell.Y);
                return;
            }
            Fold(
                value.Kind switch
                {
                    ValueKind.Flag => value.Flag ? 1 : 0,
                    ValueKind.Number => value.Number,
                    ValueKind.Text => Luck.SeedFor(0, value.Text),
                    _ => -1,
                }
            );
        }

        void Fold(Point point, double third)
        {
            Fold(point.X);
            Fold(point.Y);
            Fold(third);
        }

        void Fold(double value)
        {
            long bits = BitConverter.DoubleToInt64Bits(value);
            a = ((a ^ (int)(bits >> 32)) * unchecked((int)0x9e3779b1)) ^ (int)((uint)b >> 15);
            b = ((b ^ (int)bits) * unchecked((int)0x85ebca77)) ^ (int)((uint)a >> 13) ^ (a << 7);
        }
    }
}
