using System.Collections.Generic;
using System.Linq;

namespace Picket.Runtime.Core
{
    /// <summary>A node is told by its definition and not by its index, so that a playtest outlasts most edits of the tree.</summary>
    readonly struct GivenAnswer
    {
        public readonly int Tick;

        /// <summary>The NPC, the own node, and which use of it in the NPC's tree.</summary>
        public readonly (string NpcId, string OwnId, int Nth) Asked;
        public readonly Status Status;

        public GivenAnswer(int tick, (string, string, int) asked, Status status) =>
            (Tick, Asked, Status) = (tick, asked, status);

        public static (string, string, int) AskedOf(NpcState npc, FlatNode node) =>
            (npc.Authored.Id, node.Own.id, node.Nth);

        public static GivenAnswer From(Json json) =>
            new GivenAnswer(
                json["tick"].Int,
                (json["npcId"].Text, json["ownId"].Text, json["nth"].Int),
                json["status"].As<Status>()
            );

        public JsonObject ToJson() =>
            new JsonObject
            {
                ["tick"] = Tick,
                ["npcId"] = Asked.NpcId,
                ["ownId"] = Asked.OwnId,
                ["nth"] = Asked.Nth,
                ["status"] = Status,
            };
    }

    /// <summary>Gives each node what it last answered in the game.</summary>
    sealed class RecordedCode : IOwnCode
    {
        readonly World world;
        readonly Dictionary<(string, string, int), GivenAnswer[]> changes;

        public RecordedCode(World world, List<GivenAnswer> answers) =>
            (this.world, changes) = (
                world,
                answers.GroupBy(answer => answer.Asked).ToDictionary(group => group.Key, group => group.ToArray())
            );

        public Status? Answer(NpcState npc, FlatNode node, bool isStart)
        {
            if (!changes.TryGetValue(GivenAnswer.AskedOf(npc, node), out var answers))
                return null;
            int low = 0;
            for (int high = answers.Length; low < high; )
            {
                int middle = (low + high) >> 1;
                if (answers[middle].Tick <= world.Tick)
                    low = middle + 1;
                else
                    high = middle;
            }
            return low > 0 ? answers[low - 1].Status : null;
        }

        /// <summary>A recording holds nothing that would have to be let go.</summary>
        public void Halt(NpcState npc, FlatNode node) { }
    }
}
