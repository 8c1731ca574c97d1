namespace Picket.Runtime.Core
{
    static class Events
    {
        /// <summary>The player leaves the scenario's path for good.</summary>
        public static void TakeOver(this PlayerState player, Point steer) =>
            (player.Step, player.Trip, player.PlacedAt, player.Steer) = (player.Script.Length, null, null, steer);

        /// <summary>An effect is the doing of the player with this number, and happens here if it has no cell of its own.</summary>
        public static void ApplyEvent(this World world, ScenarioEvent happening, int by, Cell? here)
        {
            if (happening.Effect != null)
            {
                world.ApplyEffect(happening.Effect, new Cause(world.PlayerNumbered(by), happening.Cell ?? here));
                return;
            }
            if (world.PlayerNumbered(happening.Player) is not { Health: > 0 } player)
                return;
            switch (happening.Type)
            {
                case "goTo":
                    player.TakeOver(default);
                    world.SendPlayer(player, happening.Cell.Value);
                    break;
                case "use":
                    world.BeginPlayerUse(player);
                    break;
                case "throw":
                    world.ThrowNoise(player, happening.Cell.Value);
                    break;
                case "takeDown":
                    world.TakeDown(player);
                    break;
                case "gait":
                    player.Gait = happening.Gait;
                    break;
                case "steer":
                    player.TakeOver(happening.Direction.Unit);
                    break;
            }
        }
    }
}
