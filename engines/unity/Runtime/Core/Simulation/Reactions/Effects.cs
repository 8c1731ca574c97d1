using System;
using System.Collections.Generic;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>What each effect does. One that names nothing in the level does nothing.</summary>
    static class Effects
    {
        /// <summary>In the order that they were raised. No effect raises another, so nothing can go round in a circle.</summary>
        public static void ApplyRaised(this World world)
        {
            foreach (var (effects, cause) in world.Raised)
            foreach (var effect in effects)
                world.ApplyEffect(effect, cause);
            world.Raised.Clear();
            world.Parameters.Clear();
        }

        public static void ApplyEffect(this World world, EffectData effect, in Cause cause)
        {
            var level = world.Level;
            switch (effect.type)
            {
                case "noise":
                    MakeNoise(world, effect, cause);
                    break;
                case "smoke" or "hazard":
                    AddCloud(world, effect, cause);
                    break;
                case "destroy":
                    Destroy(world, effect, cause);
                    break;
                case "damage":
                    Damage(world, effect, cause);
                    break;
                case "door":
                    ChangeEach(world, effect, GameEventType.Door, level.Doors.Named(effect.doorId));
                    break;
                case "lock":
                    ChangeEach(world, effect, GameEventType.Lock, level.Doors.Named(effect.doorId));
                    break;
                case "link":
                    ChangeEach(world, effect, GameEventType.Link, level.Links.Named(effect.linkId));
                    break;
                case "lamp":
                    ChangeEach(world, effect, GameEventType.Lamp, level.Lamps.Named(effect.lampId));
                    break;
                case "prop":
                    ChangeEach(world, effect, GameEventType.Prop, level.Props.Named(effect.propId));
                    break;
                case "setVariable":
                    SetVariable(world, effect, cause);
                    break;
                case "ability":
                    ChangeAbility(world, effect, cause);
                    break;
                case "wake":
                    Wake(world, effect, cause);
                    break;
                case "alert":
                    Alert(world, effect, cause);
                    break;
                default:
                    throw new ArgumentException(
                        $"The export has the effect \"{effect.type}\". Update the Picket package."
                    );
            }
        }

        static void MakeNoise(World world, EffectData effect, in Cause cause)
        {
            if (world.PlaceOf(cause, effect.place) is not Cell cell)
                return;
            world.Mark(GameEventType.Noise);
            world.MakeNoise(cell, effect.loudness);
        }

        static void AddCloud(World world, EffectData effect, in Cause cause)
        {
            if (world.PlaceOf(cause, effect.place) is not Cell cell)
                return;
            var cloud = new Cloud
            {
                At = cell.Centre,
                Serial = ++world.CloudsMade,
                IsSmoke = effect.type == "smoke",
                Radius = effect.radius,
                EndsAt = world.Tick + ToTicks(effect.seconds),
                Cost = effect.cost,
                DamagePerSecond = effect.damagePerSecond,
            };
            world.Clouds.Add(cloud);
            world.Mark(cloud.IsSmoke ? GameEventType.Smoke : GameEventType.Hazard);
            cloud.SpreadIn(world.Sight);
            if (cloud.IsSmoke)
                world.RefreshSight();
            else
                world.MapChanged();
        }

        static void Destroy(World world, EffectData effect, in Cause cause)
        {
            int count = world.Destroyed.Count;
            if (world.ZoneNamedBy(effect.place) is Placed zone)
                for (int index = 0; index < zone.Width * zone.Height; index++)
                    Destroy(world, new Cell(zone.Cell.X + index % zone.Width, zone.Cell.Y + index / zone.Width));
            else if (world.PlaceOf(cause, effect.place) is Cell cell)
                Destroy(world, cell);
            if (world.Destroyed.Count == count)
                return;
            world.Mark(GameEventType.Destroy);
            world.MapChanged();
        }

        static void Destroy(World world, Cell cell)
        {
            if (world.Level.Has(cell) && world.Navigator.Conditions.TerrainAt(world.Level.IndexOf(cell)).destructible)
                world.Destroyed.Add(cell);
        }

        static void Damage(World world, EffectData effect, in Cause cause)
        {
            foreach (var actor in ActorsNamed(world, effect.npcId, cause))
            {
                if (actor is NpcState { InReserve: true })
                    continue;
                // With nobody else to blame, it looks about where it stands.
                world.Hurt(actor, effect.amount, (cause.Actor ?? actor).At);
                world.Mark(GameEventType.Damage, actor);
            }
        }

        /// <summary>Changes each item, marks it, and then lets everyone react.</summary>
        static void ChangeEach<T>(World world, EffectData effect, GameEventType type, List<T> items)
            where T : Item
        {
            foreach (var item in items)
            {
                Change(world, effect, item);
                world.Mark(type, null, item);
            }
            if (items.Count > 0 && type != GameEventType.Prop)
                world.MapChanged();
        }

        static void Change(World world, EffectData effect, Item item)
        {
            bool Switched(bool isOn) => effect.toggle ? !isOn : effect.enabled;
            switch (item)
            {
                case Door door when effect.type == "lock":
                    world.DoorLocks[door.Id] = effect.opensFor;
                    // Whoever was opening it has to begin again.
                    if (!world.IsDoorOpen(door))
                        world.DoorsDue.Remove(door.Id);
                    break;
                case Door door:
                    world.SetDoor(door, effect.toggle ? !world.IsDoorOpen(door) : effect.open);
                    break;
                case Link link:
                    world.LinksEnabled[link.Id] = Switched(world.IsLinkEnabled(link));
                    break;
                case Lamp lamp:
                    world.LampsEnabled[lamp.Id] = Switched(world.IsLampOn(lamp));
                    break;
                case Prop prop:
                    world.PropsEnabled[prop.Id] = Switched(world.IsPropEnabled(prop));
                    break;
            }
        }

        static void SetVariable(World world, EffectData effect, in Cause cause)
        {
            if (world.Level.Variables[effect.variableId]?.IsEachNpcs != true)
                world.ChangeVariable(cause, null, effect.variableId, effect.how, effect.value);
            else
                foreach (var owner in ActorsNamed(world, effect.npcId, cause))
                    world.ChangeVariable(cause, owner, effect.variableId, effect.how, effect.value);
        }

        static void ChangeAbility(World world, EffectData effect, in Cause cause)
        {
            if (effect.ability == "")
                return;
            foreach (var actor in ActorsNamed(world, effect.npcId, cause))
            {
                actor.Body.Change(effect.ability, effect.granted);
                world.Mark(GameEventType.Ability, actor, new Named(effect.ability, effect.ability));
                if (actor is NpcState npc)
                    world.ReactToMap(npc);
                else
                    world.ReroutePlayer((PlayerState)actor);
            }
        }

        static void Wake(World world, EffectData effect, in Cause cause)
        {
            foreach (var actor in ActorsNamed(world, effect.npcId, cause))
            {
                if (actor is not NpcState { InReserve: true } npc)
                    continue;
                npc.InReserve = false;
                world.ReactToMap(npc);
                world.Mark(GameEventType.Wake, npc);
            }
        }

        static void Alert(World world, EffectData effect, in Cause cause)
        {
            if (world.PlaceOf(cause, effect.place) is not Cell cell)
                return;
            int player = cause.Actor switch
            {
                NpcState npc => npc.Senses.Target,
                PlayerState own => own.Number,
                _ => 1,
            };
            foreach (var npc in world.Npcs)
                if (
                    (effect.team == "" || npc.Authored.Team == effect.team) && npc.Tell(player, cell.Centre, world.Tick)
                )
                    world.Mark(GameEventType.Alert, npc);
        }

        /// <summary>Those whom an effect names, in order of id. With no name it is whoever set it off.</summary>
        static List<Actor> ActorsNamed(World world, string name, in Cause cause)
        {
            world.Named.Clear();
            if (name == "" && cause.Actor != null)
                world.Named.Add(cause.Actor);
            foreach (var npc in world.Npcs)
                if (npc.Authored.IsNamed(name))
                    world.Named.Add(npc);
            return world.Named;
        }
    }
}
