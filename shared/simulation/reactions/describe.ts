import { toSeconds } from '../../behavior/ticks'
import { cellIndex, cellOf } from '../../grid/cell'
import type { Reference } from '../../model/fields/rewrite'
import { lamplightOf } from '../../model/lamplight'
import { byId, type TableName } from '../../model/level'
import type { Door, Prop } from '../../model/schema'
import { keysFor } from '../../navigation/conditions'
import { message, type Message } from '../../text/message'
import { isNpc, type NpcState } from '../world/state'
import type { World } from '../world/world'
import { isSpent, userOf } from './props'
import type { Value } from './state'
import { variableValue } from './values'
import { targetOf } from '../senses/senses'

// The sentences of Outcome about variables and the things that react.

export function showValue(value: Value): Message {
  if (value === null) return message('value.nowhere')
  if (typeof value === 'object') return message('value.cell', { x: value[0], y: value[1] })
  if (typeof value === 'boolean') return message(value ? 'value.yes' : 'value.no')
  return message(typeof value === 'string' ? 'value.text' : 'value.number', {
    value: typeof value === 'number' ? Number(value.toFixed(6)) : value,
  })
}

/** As a clause. */
export function describeVariable(world: World, npc: NpcState | null, id: string): Message | null {
  const [variable, value] = [world.level.variables.get(id), variableValue(world, npc, id)]
  if (!variable || value === undefined) return null
  const params = { name: variable.name, value: showValue(value) }
  const by = world.state.influences.get(`variables ${id}`)?.by
  return by ? message('reason.variableSetBy', { ...params, by }) : message('reason.variable', params)
}

/** What was last done to the item. What has no name was the player's doing, or the designer's as the player. */
export function describeInfluence({ state }: World, table: TableName, id: string): Message | null {
  const influence = state.influences.get(`${table} ${id}`)
  if (!influence) return null
  const { what, by, tick, ability = '' } = influence
  const source = by ? message('value.text', { value: by }) : message('influence.player')
  return message(table === 'zones' ? 'influence.setOff' : `influence.${what}`, {
    source,
    ability,
    seconds: toSeconds(tick),
  })
}

/** The lamp that does most to show the player to an NPC who sees them. */
export function describeLight(world: World, npc: NpcState): Message | null {
  const [{ level, navigator }, player] = [world, targetOf(world, npc)]
  const cell = npc.senses.seesPlayer && player ? cellIndex(level, cellOf(player)) : -1
  if (!navigator.conditions.lamplight.has(cell)) return null
  const [brightest] = byId(level.lamps)
    .filter((lamp) => world.isLampOn(lamp))
    .map((lamp) => ({ lamp, light: lamplightOf(level, [lamp], navigator.conditions).get(cell) ?? 0 }))
    .sort((a, b) => b.light - a.light)
  return message('outcome.lit', { lamp: brightest.lamp.name })
}

function describeDoor(world: World, door: Door): Message {
  const { name, key } = door
  const isDue = world.state.doorsDue.has(door.id)
  if (world.isDoorOpen(door)) return message('thing.open', { name })
  const keys = keysFor(door, world.opensFor(door))
  return message(isDue ? 'thing.opening' : !keys ? 'thing.shut' : keys.length > 0 ? 'thing.locked' : 'thing.closed', {
    name,
    key,
  })
}

function describeProp(world: World, prop: Prop): Message {
  const [{ name }, user] = [prop, userOf(world, prop)]
  if (prop.usedBy === 'nobody') return message('thing.entity', { name })
  if (!world.isPropEnabled(prop)) return message('thing.off', { name })
  if (isSpent(world, prop)) return message('thing.spent', { name })
  if (!user) return message('thing.free', { name, times: world.state.propUses.get(prop.id) ?? 0 })
  const who = isNpc(user) ? message('value.text', { value: user.authored.name }) : message('influence.player')
  return message(user.use?.endsAt === null ? 'thing.reserved' : 'thing.inUse', { name, who })
}

function describeState(world: World, { table, id }: Reference): Message | null | undefined {
  const { level } = world
  const switched = (item: { name: string }, isOn: boolean): Message =>
    message(isOn ? 'thing.on' : 'thing.off', { name: item.name })
  const [door, prop, lamp, link] = [level.doors.get(id), level.props.get(id), level.lamps.get(id), level.links.get(id)]
  if (table === 'doors') return door && describeDoor(world, door)
  if (table === 'props') return prop && describeProp(world, prop)
  if (table === 'lamps') return lamp && switched(lamp, world.isLampOn(lamp))
  if (table === 'links') return link && switched(link, world.isLinkEnabled(link))
  const [variable, value] = [level.variables.get(id), variableValue(world, null, id)]
  if (table !== 'variables' || !variable || value === undefined) return null
  return message('thing.variable', { name: variable.name, value: showValue(value) })
}

/** How a door, prop, lamp, link, zone or variable stands, and what last changed it. */
export const describeThing = (world: World, thing: Reference): Message[] =>
  [describeState(world, thing), describeInfluence(world, thing.table, thing.id)].flatMap((sentence) => sentence ?? [])
