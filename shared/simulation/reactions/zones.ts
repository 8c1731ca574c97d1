import { cellOf } from '../../grid/cell'
import { byId } from '../../model/level'
import { covers } from '../../model/objects/area'
import { hasEffects } from '../../model/objects/zone'
import type { Zone } from '../../model/schema'
import { isActive, isNpc, type Actor } from '../world/state'
import type { World } from '../world/world'

const reacting = new WeakMap<object, Zone[]>()

function setOff(world: World, zone: Zone, list: 'onEnter' | 'onLeave', actor: Actor): void {
  const { state } = world
  const key = `${zone.id} ${list}`
  if (zone[list].length === 0 || state.zonesSpent.has(key)) return
  if (zone.once) state.zonesSpent = new Set(state.zonesSpent).add(key)
  world.mark(list === 'onEnter' ? 'entered' : 'left', actor, zone)
  world.raise(zone[list], { actor, cell: cellOf(actor), name: zone.name })
  world.note('zones', zone.id, 'set', { name: isNpc(actor) ? actor.authored.name : '' })
}

function watch(world: World, zones: Zone[], actor: Actor): void {
  for (const zone of zones) {
    const isInside = covers(zone, actor)
    if (isInside === actor.zones.includes(zone.id)) continue
    actor.zones = isInside ? [...actor.zones, zone.id] : actor.zones.filter((id) => id !== zone.id)
    if (zone.setOffBy !== (isNpc(actor) ? 'player' : 'npcs'))
      setOff(world, zone, isInside ? 'onEnter' : 'onLeave', actor)
  }
}

/** The players first, and then the NPCs, each through the zones in order of id. To start inside a zone is to enter it. */
export function watchZones(world: World): void {
  const { level, state } = world
  if (!reacting.has(level.zones)) reacting.set(level.zones, byId(level.zones).filter(hasEffects))
  const zones = reacting.get(level.zones) ?? []
  if (zones.length === 0) return
  for (const player of state.players) watch(world, zones, player)
  for (const npc of state.npcs) if (isActive(npc)) watch(world, zones, npc)
}
