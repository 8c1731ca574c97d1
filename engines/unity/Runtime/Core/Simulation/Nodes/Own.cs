using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    // The stand-ins of the game's own nodes. A node that has lost its definition is broken, and never gets here.

    static class Own
    {
        /// <summary>One that is bound to nothing, or to another type, has its default.</summary>
        public static Value ParameterOf(this World world, NpcState npc, FlatNode node, OwnParameterData parameter)
        {
            var (cause, kind) = (new Cause(npc), Variable.KindNamed(parameter.type));
            return world.ValueOf(cause, node.Operand(parameter.name), kind)
                ?? world.ValueOf(cause, parameter.value, kind)
                ?? Value.Blank(kind);
        }

        /// <summary>With the value that each parameter has now.</summary>
        public static Cause CauseOfNode(this World world, NpcState npc, FlatNode node)
        {
            var cause = new Cause(npc, npc.Cell, node.Own, world.Parameters.Count);
            foreach (var parameter in node.Own.parameters)
                world.Parameters.Add(world.ParameterOf(npc, node, parameter));
            return cause;
        }
    }

    sealed class OwnAction : Leaf
    {
        public OwnAction()
            : base(0) { }

        public override Status Tick(World world, NpcState npc, FlatNode node, int[] memory, bool isStart)
        {
            if (world.OwnCode?.Answer(npc, node, isStart) is Status answer)
                return answer;
            ref int endsAt = ref memory[0];
            if (isStart)
                endsAt =
                    world.Tick
                    + ToTicks(
                        world.NumberOf(world.CauseOfNode(npc, node), node.Own.seconds, ParamField.Seconds(0)) ?? 0
                    );
            if (world.Tick < endsAt)
                return Status.Running;
            world.Raise(node.Own.effects, world.CauseOfNode(npc, node));
            return SuccessIf(node.Own.result == "success");
        }

        public override void Halt(World world, NpcState npc, FlatNode node) => world.OwnCode?.Halt(npc, node);
    }

    sealed class OwnCondition : Condition
    {
        protected override bool Holds(World world, NpcState npc, FlatNode node, int[] memory) =>
            world.OwnCode?.Answer(npc, node, true) is Status answer
                ? answer == Status.Success
                : node.Own.answer switch
                {
                    "comparison" => world.Holds(world.CauseOfNode(npc, node), node.Own.comparison),
                    "chance" => npc.Draw() * 100
                        < (world.NumberOf(world.CauseOfNode(npc, node), node.Own.percent, ParamField.Percent(0)) ?? 0),
                    _ => node.Own.answer == "always",
                };
    }
}
