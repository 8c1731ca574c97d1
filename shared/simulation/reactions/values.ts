import { cellOf, centreOf, clamp, clampCell, distance, EPSILON, type Cell } from '../../grid/cell'
import type { Comparison } from '../../model/comparison'
import type { CHANGE_FIELDS } from '../../model/effects'
import { asTag, type ValuesOf } from '../../model/fields/field'
import {
  BLANK_VALUES,
  isBinding,
  isPlaceWord,
  type Binding,
  type Operand,
  type PlaceWord,
  type ValueType,
  typeOfValue,
} from '../../model/fields/operand'
import { propertiesOf } from '../../model/inheritance'
import { LIMITS } from '../../model/limits'
import { middleCell } from '../../model/objects/area'
import type { Variable } from '../../model/schema'
import { itemsNamed, PLACE_TABLES, zoneNamed } from '../../model/tags'
import { isNpc, type Actor, type Cause } from '../world/state'
import type { World } from '../world/world'
import { withEntry, type Value } from './state'

// Variables, places, and whatever else a binding can stand for.

/** Of what someone does by themselves. */
export const causeOf = (actor: Actor, name = ''): Cause => ({ actor, cell: cellOf(actor), name })

const WORDS: Record<PlaceWord, (world: World, cause: Cause) => Cell | null> = {
  '@here': (_, { cell }) => cell,
  '@player': ({ state }, { actor }) => {
    const place = isNpc(actor) ? actor.senses.lastKnown : (actor ?? state.players.at(0) ?? null)
    return place && cellOf(place)
  },
  '@noise': (_, { actor }) => (isNpc(actor) && actor.senses.noise ? cellOf(actor.senses.noise) : null),
  '@lead': (_, { actor }) => (isNpc(actor) && actor.senses.lead ? cellOf(actor.senses.lead) : null),
  '@post': (_, { actor }) => (isNpc(actor) ? actor.authored.cell : null),
}

/** A tag means the middle of the first zone that has it, or else the nearest prop, door or lamp that does. */
function cellNamed(world: World, cause: Cause, name: string): Cell | null {
  if (name === '') return null
  if (isPlaceWord(name)) return WORDS[name](world, cause)
  const { level } = world
  const zone = zoneNamed(level, name)
  if (zone) return clampCell(level, middleCell(zone))
  if (!name.startsWith('#')) return null
  const gapTo = (cell: Cell): number => (cause.cell ? distance(centreOf(cell), centreOf(cause.cell)) : 0)
  const cells = PLACE_TABLES.flatMap((table) => itemsNamed(level, table, name).map(({ cell }) => cell))
  return cells.reduce<Cell | null>((best, cell) => (best && gapTo(best) <= gapTo(cell) ? best : cell), null)
}

function lookUp(world: World, cause: Cause, binding: Binding): Value | undefined {
  const { actor, parameters = {} } = cause
  if ('variable' in binding) return variableValue(world, cause.actor, binding.variable)
  if ('parameter' in binding)
    return Object.hasOwn(parameters, binding.parameter) ? parameters[binding.parameter] : undefined
  if (!isNpc(actor)) return undefined
  return propertiesOf(world.level, 'npcs', actor.authored).find(({ name }) => name === binding.property)?.value
}

/** Undefined where it is bound to nothing, or is of another type. A text property can name a place, as its tag. */
export function valueOf(world: World, cause: Cause, operand: Operand, type: ValueType): Value | undefined {
  let value: Value | undefined
  if (isBinding(operand)) value = lookUp(world, cause, operand)
  else value = typeof operand === 'object' ? cellNamed(world, cause, operand.place) : operand
  if (type === 'place' && typeof value === 'string' && isBinding(operand) && 'property' in operand)
    return cellNamed(world, cause, asTag(value))
  return value !== undefined && typeOfValue(value) === type ? value : undefined
}

export function placeOf(world: World, cause: Cause, place: string | Binding): Cell | null {
  const cell = valueOf(world, cause, typeof place === 'string' ? { place } : place, 'place')
  return Array.isArray(cell) ? cell : null
}

/** A number within a field's range. */
export function numberOf(
  world: World,
  cause: Cause,
  operand: number | Binding,
  { min, max, whole }: { min: number; max: number; whole?: boolean },
): number | undefined {
  const value = valueOf(world, cause, operand, 'number')
  return typeof value === 'number' ? clamp(whole ? Math.floor(value) : value, min, max) : undefined
}

/** It may start as a property of its NPC, but not as another variable, which could go round in a circle. */
function firstValue(world: World, actor: Actor | null, { type, value }: Variable): Value {
  const start: Cause = { actor, cell: isNpc(actor) ? actor.authored.cell : null, name: '' }
  const isSteady = isBinding(value)
    ? 'property' in value
    : typeof value !== 'object' || !['@player', '@noise', '@lead'].includes(value.place)
  const first = isSteady ? valueOf(world, start, value, type) : undefined
  return first ?? valueOf(world, start, BLANK_VALUES[type], type) ?? null
}

/** Undefined where the level lacks the variable, or each NPC has its own and this is no NPC. */
export function variableValue(world: World, actor: Actor | null, id: string): Value | undefined {
  const variable = world.level.variables.get(id)
  const holder = variable?.scope === 'level' ? world.state : isNpc(actor) ? actor : undefined
  if (!variable || !holder) return undefined
  if (holder.variables.has(id)) return holder.variables.get(id)
  return firstValue(world, variable.scope === 'npc' ? actor : null, variable)
}

export type VariableChange = ValuesOf<typeof CHANGE_FIELDS> & { variableId: string }

function changed(old: Value, how: VariableChange['how'], given: Value | undefined): Value | undefined {
  if (how === 'toggle') return typeof old === 'boolean' ? !old : undefined
  if (how === 'set') return given
  return typeof old === 'number' && typeof given === 'number'
    ? clamp(old + given, -LIMITS.number, LIMITS.number)
    : undefined
}

/** Changes the level's variable, or that of `owner`. False where the change does not fit its type. */
export function changeVariable(world: World, cause: Cause, owner: Actor | null, change: VariableChange): boolean {
  const [variable, old] = [world.level.variables.get(change.variableId), variableValue(world, owner, change.variableId)]
  if (!variable || old === undefined) return false
  const value = changed(old, change.how, valueOf(world, cause, change.value, variable.type))
  if (value === undefined) return false
  const holder = variable.scope === 'npc' && isNpc(owner) ? owner : world.state
  const isChanged = String(value) !== String(old)
  if (isChanged) holder.variables = withEntry(holder.variables, variable.id, value)
  if (!isChanged || variable.scope === 'npc') return true
  world.mark('setVariable', null, variable)
  world.note('variables', variable.id, 'set', cause)
  return true
}

/** Values of different types are neither equal nor unequal. */
export function holds(world: World, cause: Cause, { variableId, is, value }: Comparison): boolean {
  if (variableId === null) return true
  const own = variableValue(world, cause.actor, variableId)
  const other = own === undefined ? own : valueOf(world, cause, value, typeOfValue(own))
  if (other === undefined) return false
  if (typeof own !== 'number' || typeof other !== 'number')
    return (is === 'equal' || is === 'notEqual') && (String(own) === String(other)) === (is === 'equal')
  // Ten times 0.1 is 1.
  const order = Math.abs(own - other) <= EPSILON ? 0 : own - other
  return {
    equal: order === 0,
    notEqual: order !== 0,
    below: order < 0,
    atMost: order <= 0,
    above: order > 0,
    atLeast: order >= 0,
  }[is]
}
