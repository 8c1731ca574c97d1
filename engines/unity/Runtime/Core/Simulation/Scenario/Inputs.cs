namespace Picket.Runtime.Core
{
    /// <summary>What a game does to a run. One that names someone who is not there does nothing, as a replay may find the level changed.</summary>
    static class Inputs
    {
        public static void ApplyInput(this World world, in Input input)
        {
            var (npc, player) = (
                input.NpcId == null ? null : world.NpcWithId(input.NpcId),
                world.PlayerNumbered(input.Player)
            );
            switch (input.Type)
            {
                case InputType.Raise:
                    world.ApplyEvent(input.Event, input.Player, input.Cell);
                    break;
                case InputType.Place:
                    Place(world, player, input);
                    break;
                case InputType.Head:
                    player?.TakeOver(input.At.Unit);
                    break;
                case InputType.Leave when player != null:
                    player.Use = null;
                    world.Absent.Add(player);
                    world.Players.Remove(player);
                    break;
                case InputType.Spawn:
                    Spawn(world, input.Arrival);
                    break;
                case InputType.Remove:
                    world.Npcs.Remove(npc);
                    NpcsChanged(world);
                    break;
                case InputType.Teleport when npc != null:
                    Put(world, npc, input);
                    (npc.Trip, npc.Transit, npc.Refuge, npc.Use, npc.Previous) = (null, null, null, null, null);
                    (npc.Velocity, npc.Crowd, npc.Jumps) = (default, new CrowdState { Anchor = npc.At }, npc.Jumps + 1);
                    break;
                // It keeps to its route from where it has got to, as one who has been pushed does.
                case InputType.Report when npc != null && npc.Transit == null:
                    npc.Crowd.Jostled |= npc.At != input.At;
                    Put(world, npc, input);
                    break;
                case InputType.NpcHealth when npc != null:
                    SetHealth(world, npc, input.Health);
                    npc.IsReported &= input.Health == 0;
                    break;
                case InputType.PlayerHealth when player != null:
                    SetHealth(world, player, input.Health);
                    break;
            }
        }

        static void Place(World world, PlayerState player, in Input input)
        {
            var place = world.Level.ClampPoint(input.At);
            player ??= Enter(world, input.Player, place);
            var placedAt = player.PlacedAt ?? player.At;
            player.TakeOver(default);
            (player.At, player.PlacedAt, player.Gait, player.Transit) = (place, placedAt, input.Gait, null);
        }

        static PlayerState Enter(World world, int number, Point place)
        {
            var player =
                world.Absent.Find(each => each.Number == number) ?? new PlayerState(world.Level, number, place);
            (player.At, player.PlacedAt, player.HiddenIn, player.Previous) = (place, null, null, null);
            world.Absent.Remove(player);
            world.Players.Insert(world.Players.FindLastIndex(other => other.Number < number) + 1, player);
            return player;
        }

        static void Spawn(World world, Arrival arrival)
        {
            if (arrival.AuthoredIn(world.Level) is not Authored authored || world.NpcWithId(authored.Id) != null)
                return;
            int place =
                world.Npcs.FindLastIndex(other => string.CompareOrdinal(other.Authored.Id, authored.Id) < 0) + 1;
            world.Npcs.Insert(place, new NpcState(world, authored) { Arrival = arrival });
            NpcsChanged(world);
        }

        /// <summary>A claim names its claimant by their place in the list, so none outlasts a change of the list.</summary>
        static void NpcsChanged(World world)
        {
            foreach (var npc in world.Npcs)
                npc.Crowd.Claim = npc.Crowd.Urgency = null;
            world.MakeRoom();
        }

        static void Put(World world, NpcState npc, in Input pose)
        {
            (npc.At, npc.Facing) = (world.Level.ClampPoint(pose.At), pose.Facing ?? npc.Facing);
            if (!npc.IsCamera)
                npc.Body.WalledIn = !Walls.Evict(world.Navigator.Walls(npc.Body), npc);
        }

        static void SetHealth(World world, Actor actor, double health)
        {
            if (health == 0)
                world.Hurt(actor, 100);
            else
                actor.Health = health;
        }
    }
}
