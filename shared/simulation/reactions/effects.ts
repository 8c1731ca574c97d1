import { toTicks } from '../../behavior/ticks'
import { cellIndex, centreOf, isOnMap, type Cell } from '../../grid/cell'
import type { Effect, EffectType } from '../../model/effects'
import type { Item } from '../../model/level'
import { cellsCovered } from '../../model/objects/area'
import { itemsNamed } from '../../model/tags'
import { reactToMap } from '../movement/planning'
import { reroutePlayer } from '../movement/player'
import { makeNoise, tell } from '../senses/senses'
import { mapChanged } from '../world/changes'
import { hurt } from '../world/health'
import { isNamed, isNpc, type Actor, type Cause } from '../world/state'
import type { World } from '../world/world'
import { setDoor } from './doors'
import { withEntry } from './state'
import { changeVariable, placeOf } from './values'

interface EffectLogic<Type extends EffectType> {
  /** It can change routes, so it must not be applied to a navigator that the run does not own. */
  altersMap?: boolean
  /** An effect that names nothing in the level does nothing. */
  apply(world: World, effect: Effect<Type>, cause: Cause): void
}

function addCloud(world: World, effect: Effect<'smoke' | 'hazard'>, cause: Cause): void {
  const { state } = world
  const cell = placeOf(world, cause, effect.place)
  if (!cell) return
  const { type, radius, seconds } = effect
  const { cost, damagePerSecond } = effect.type === 'hazard' ? effect : { cost: 0, damagePerSecond: 0 }
  const endsAt = state.tick + toTicks(seconds)
  const cloud = { ...centreOf(cell), serial: ++state.cloudsMade, type, radius, endsAt, cost, damagePerSecond }
  state.clouds = [...state.clouds, cloud]
  world.mark(type)
  if (type === 'hazard') mapChanged(world)
  else world.refreshSight()
}

/** Those whom an effect names, in order of id. With no name it is whoever set it off. */
function actorsNamed({ state }: World, name: string | null, { actor }: Cause): Actor[] {
  if (name === null) return actor ? [actor] : []
  return state.npcs.filter((npc) => isNamed(npc, name))
}

/** Changes each item that is named, marks it on the timeline, and then lets everyone react. */
function changeEach<Table extends 'doors' | 'links' | 'lamps' | 'props'>(
  world: World,
  { type }: Effect,
  cause: Cause,
  [table, name]: [Table, string],
  change: (item: Item<Table>) => void,
): void {
  const items = itemsNamed(world.level, table, name)
  for (const item of items) {
    change(item)
    world.mark(type, null, item)
    world.note(table, item.id, 'set', cause)
  }
  if (items.length > 0 && table !== 'props') mapChanged(world)
}

/** What each effect does. Its fields are declared in `model/effects.ts`. */
export const EFFECT_LOGIC: { [Type in EffectType]: EffectLogic<Type> } = {
  noise: {
    apply(world, { place, loudness }, cause) {
      const cell = placeOf(world, cause, place)
      if (!cell) return
      world.mark('noise')
      makeNoise(world, cell, loudness)
    },
  },
  smoke: { apply: addCloud },
  hazard: { altersMap: true, apply: addCloud },
  destroy: {
    altersMap: true,
    apply(world, { place }, cause) {
      const { state, level, navigator } = world
      const zones = typeof place === 'string' ? itemsNamed(level, 'zones', place) : []
      const cells = (zones.length > 0 ? cellsCovered(zones[0]) : [placeOf(world, cause, place)]).filter(
        (cell): cell is Cell =>
          cell !== null && isOnMap(level, cell) && navigator.terrainAt(cellIndex(level, cell)).destructible,
      )
      if (cells.length === 0) return
      state.destroyed = [...state.destroyed, ...cells]
      world.mark('destroy')
      mapChanged(world)
    },
  },
  damage: {
    apply(world, { npcId, amount }, cause) {
      for (const actor of actorsNamed(world, npcId, cause)) {
        if (isNpc(actor) && actor.inReserve) continue
        // With nobody else to blame, it looks about where it stands.
        hurt(world, actor, amount, cause.actor ?? actor)
        world.mark('damage', actor)
      }
    },
  },
  door: {
    altersMap: true,
    apply: (world, effect, cause) =>
      changeEach(world, effect, cause, ['doors', effect.doorId], (door) =>
        setDoor(world, door, effect.toggle ? !world.isDoorOpen(door) : effect.open),
      ),
  },
  lock: {
    altersMap: true,
    apply: (world, effect, cause) =>
      changeEach(world, effect, cause, ['doors', effect.doorId], (door) => {
        world.state.doorLocks = withEntry(world.state.doorLocks, door.id, effect.opensFor)
        // Whoever was opening it has to begin again.
        if (!world.isDoorOpen(door)) world.state.doorsDue = withEntry(world.state.doorsDue, door.id, undefined)
      }),
  },
  link: {
    altersMap: true,
    apply: (world, effect, cause) =>
      changeEach(world, effect, cause, ['links', effect.linkId], (link) => {
        const enabled = effect.toggle ? !world.isLinkEnabled(link) : effect.enabled
        world.state.linksEnabled = withEntry(world.state.linksEnabled, link.id, enabled)
      }),
  },
  lamp: {
    altersMap: true,
    apply: (world, effect, cause) =>
      changeEach(world, effect, cause, ['lamps', effect.lampId], (lamp) => {
        const enabled = effect.toggle ? !world.isLampOn(lamp) : effect.enabled
        world.state.lampsEnabled = withEntry(world.state.lampsEnabled, lamp.id, enabled)
      }),
  },
  prop: {
    apply: (world, effect, cause) =>
      changeEach(world, effect, cause, ['props', effect.propId], (prop) => {
        const enabled = effect.toggle ? !world.isPropEnabled(prop) : effect.enabled
        world.state.propsEnabled = withEntry(world.state.propsEnabled, prop.id, enabled)
      }),
  },
  setVariable: {
    apply(world, effect, cause) {
      const isEachNpcs = world.level.variables.get(effect.variableId)?.scope === 'npc'
      for (const owner of isEachNpcs ? actorsNamed(world, effect.npcId, cause) : [null])
        changeVariable(world, cause, owner, effect)
    },
  },
  ability: {
    apply(world, { ability, granted, npcId }, cause) {
      for (const actor of ability === '' ? [] : actorsNamed(world, npcId, cause)) {
        actor.body.abilities = withEntry(actor.body.abilities, ability, granted)
        world.mark('ability', actor, { id: ability, name: ability })
        if (!isNpc(actor)) {
          reroutePlayer(world, actor)
          continue
        }
        world.note('npcs', actor.authored.id, granted ? 'granted' : 'taken', cause, ability)
        reactToMap(world, actor)
      }
    },
  },
  wake: {
    apply(world, { npcId }, cause) {
      for (const npc of actorsNamed(world, npcId, cause).filter(isNpc)) {
        if (!npc.inReserve) continue
        npc.inReserve = false
        reactToMap(world, npc)
        world.mark('wake', npc)
        world.note('npcs', npc.authored.id, 'woken', cause)
      }
    },
  },
  alert: {
    apply(world, { team, place }, cause) {
      const [cell, { npcs, tick }] = [placeOf(world, cause, place), world.state]
      for (const npc of npcs) {
        if (!cell || (team !== '' && npc.authored.team !== team)) continue
        const player = isNpc(cause.actor) ? cause.actor.senses.target : (cause.actor?.number ?? 1)
        if (!tell(npc, player, centreOf(cell), tick)) continue
        world.mark('alert', npc)
        world.note('npcs', npc.authored.id, 'alerted', cause)
      }
    },
  },
}

const applyLogic = <Type extends EffectType>(world: World, effect: Effect<Type>, cause: Cause): void =>
  EFFECT_LOGIC[effect.type].apply(world, effect, cause)

export function applyEffect(world: World, effect: Effect, cause: Cause): void {
  const marked = world.marks.length
  applyLogic(world, effect, cause)
  if (world.marks.length === marked) world.onSetback?.({ effect, cause })
}

/** In the order that they were raised. No effect raises another, so nothing can go round in a circle. */
export function applyRaised(world: World): void {
  for (const { effects, cause } of world.raised.splice(0))
    for (const effect of effects) applyEffect(world, effect, cause)
}
