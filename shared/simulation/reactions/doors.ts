import { toTicks } from '../../behavior/ticks'
import { clamp, distance, EPSILON, type Point } from '../../grid/cell'
import { byId, compareIds, profileOf } from '../../model/level'
import type { Door } from '../../model/schema'
import { hasAbility } from '../../navigation/cell-cost'
import { keysFor } from '../../navigation/conditions'
import { profileFor } from '../../navigation/traveller'
import { isActive, isCamera, isNpc, type Actor } from '../world/state'
import type { World } from '../world/world'
import { withEntry } from './state'

/** A door does not close on anyone whose body is within this of it. */
const CLEARANCE = 0.25
/** A long step is looked along in pieces of this length, so that it cannot pass through a door. */
const PIECE = 0.25

const gapTo = ({ cell: [left, top], width, height }: Door, point: Point): number =>
  distance(point, { x: clamp(point.x, left, left + width), y: clamp(point.y, top, top + height) })

export function setDoor({ state }: World, door: Door, open: boolean): void {
  state.doorsOpen = withEntry(state.doorsOpen, door.id, open)
  state.doorsDue = withEntry(state.doorsDue, door.id, undefined)
}

function canOpen(world: World, actor: Actor, door: Door): boolean {
  const keys = keysFor(door, world.opensFor(door))
  return keys !== null && keys.every((key) => hasAbility(profileFor(world.level, actor.body), key))
}

export function isInTheWay(door: Door, from: Point, to: Point, radius: number): boolean {
  const length = distance(from, to)
  if (gapTo(door, from) > length + radius) return false
  const pieces = Math.ceil(length / PIECE)
  for (let piece = 1; piece <= pieces; piece++) {
    const point = { x: from.x + ((to.x - from.x) * piece) / pieces, y: from.y + ((to.y - from.y) * piece) / pieces }
    if (gapTo(door, point) < radius - EPSILON) return true
  }
  return false
}

/** Whether a step would touch a closed door that the walker can open. If so the walker waits, and begins to open it. */
export function waitsAtDoor(world: World, actor: Actor, to: Point): boolean {
  const { level, state, navigator } = world
  actor.body.doorId = null
  if (navigator.conditions.latches.size === 0) return false
  const { radius } = profileOf(level, actor.body.profileId)
  let first: Door | undefined
  for (const door of level.doors.values()) {
    if (world.isDoorOpen(door) || !isInTheWay(door, actor, to, radius) || !canOpen(world, actor, door)) continue
    if (!first || compareIds(door, first) < 0) first = door
  }
  if (!first) return false
  actor.body.doorId = first.id
  if (state.doorsDue.has(first.id)) return true
  state.doorsDue = withEntry(state.doorsDue, first.id, state.tick + toTicks(first.seconds))
  world.mark('opens', actor, first)
  world.note('doors', first.id, 'set', { name: isNpc(actor) ? actor.authored.name : '' })
  return true
}

function isInDoorway({ level, state }: World, door: Door): boolean {
  const isNear = (actor: Actor): boolean =>
    !actor.transit && gapTo(door, actor) < profileOf(level, actor.body.profileId).radius + CLEARANCE
  return state.players.some(isNear) || state.npcs.some((npc) => isActive(npc) && !isCamera(npc) && isNear(npc))
}

const selfClosing = new WeakMap<object, Door[]>()

/** Opens and closes the doors whose time has come, and says whether any did. */
export function runDoors(world: World): boolean {
  const { level, state } = world
  if (!selfClosing.has(level.doors))
    selfClosing.set(
      level.doors,
      byId(level.doors).filter(({ closesAfter }) => closesAfter > 0),
    )
  for (const door of selfClosing.get(level.doors) ?? []) {
    if (!world.isDoorOpen(door) || (state.doorsDue.has(door.id) && !isInDoorway(world, door))) continue
    state.doorsDue = withEntry(state.doorsDue, door.id, state.tick + Math.max(1, toTicks(door.closesAfter)))
  }
  let hasChanged = false
  for (const [id, tick] of state.doorsDue) {
    const door = level.doors.get(id)
    if (!door || tick > state.tick) continue
    if (world.isDoorOpen(door)) {
      world.mark('closes', null, door)
      state.influences = withEntry(state.influences, `doors ${id}`, undefined)
    }
    setDoor(world, door, !world.isDoorOpen(door))
    hasChanged = true
  }
  return hasChanged
}
