import { TICKS_PER_SECOND } from '../behavior/ticks'
import { normalizeDegrees, turnBetween } from '../grid/angles'
import { propertiesOf, typeOf } from '../model/inheritance'
import type * as model from '../model/schema'
import { stateNameOf } from '../simulation/brain/state'
import { remainingPoints } from '../simulation/movement/trip'
import { detectionTicks } from '../simulation/senses/senses'
import type { NpcState, PlayerState } from '../simulation/world/state'
import type { World } from '../simulation/world/world'
import type { Door, Lamp, Named, Npc, Player, Pose, Prop, Properties } from './types'

// What a game reads. Each is a copy, so nothing that it does to one reaches the run.

export const byName = (properties: model.Property[]): Properties =>
  Object.fromEntries(properties.map(({ name, value }) => [name, value]))

const named = (item: Named | undefined): Named | null => (item ? { id: item.id, name: item.name } : null)

export function poseBetween(from: Pose, to: Pose, share: number): Pose {
  const facing = normalizeDegrees(from.facing + turnBetween(from.facing, to.facing) * share)
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, facing }
}

export function npcView({ level }: World, npc: NpcState, pose: Pose): Npc {
  const { authored, x, y, facing, health, brain, senses, transit, velocity } = npc
  const perSecond = health > 0 && !transit ? TICKS_PER_SECOND : 0
  return {
    id: authored.id,
    name: authored.name,
    type: named(typeOf(level, 'npcs', authored)),
    x,
    y,
    facing,
    health,
    state: stateNameOf(brain),
    seesPlayer: senses.seesPlayer,
    linkId: transit?.linkId ?? null,
    pose,
    target: senses.target,
    suspicion: senses.suspicionTicks / detectionTicks(npc),
    lastKnown: senses.lastKnown && { x: senses.lastKnown.x, y: senses.lastKnown.y },
    velocity: { x: velocity.x * perSecond, y: velocity.y * perSecond },
    route: remainingPoints(npc).slice(1),
    properties: byName(propertiesOf(level, 'npcs', authored)),
  }
}

export function playerView({ number, x, y, facing, health, gait, hiddenIn, transit }: PlayerState, pose: Pose): Player {
  return { number, x, y, facing, pose, health, gait, hiddenIn, linkId: transit?.linkId ?? null }
}

export function doorView(world: World, door: model.Door): Door {
  const { id, name, cell, width, height } = door
  const [open, opensFor] = [world.isDoorOpen(door), world.opensFor(door)]
  return { id, name, cell: [...cell], width, height, open, opensFor, properties: byName(door.properties) }
}

export function lampView(world: World, lamp: model.Lamp): Lamp {
  const { id, name, cell, radius, brightness } = lamp
  const enabled = world.isLampOn(lamp)
  return { id, name, cell: [...cell], radius, brightness, enabled, properties: byName(lamp.properties) }
}

export const propView = (world: World, prop: model.Prop): Prop => ({
  id: prop.id,
  name: prop.name,
  type: named(typeOf(world.level, 'props', prop)),
  cell: [...prop.cell],
  facing: prop.facing,
  enabled: world.isPropEnabled(prop),
  timesUsed: world.state.propUses.get(prop.id) ?? 0,
  properties: byName(propertiesOf(world.level, 'props', prop)),
})
