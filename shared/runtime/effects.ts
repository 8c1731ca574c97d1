import type { Variable } from '../model/definitions/variable'
import { tagIn, type Fields } from '../model/fields/field'
import { isBinding, typeOfValue } from '../model/fields/operand'
import { fieldsByType } from '../model/fields/schema'
import { tableOf } from '../model/level'
import { EVENTS } from '../model/scenario/events'
import { eventSchema, type ScenarioEvent } from '../model/schema'
import { isTaggedTable, itemsNamed } from '../model/tags'
import { isNamed } from '../simulation/world/state'
import type { World } from '../simulation/world/world'
import { checked, idOfNamed } from './errors'
import type { Effect } from './types'

const NOUNS: Record<string, string> = { npcs: 'NPC', doors: 'door', links: 'link', lamps: 'lamp', props: 'prop' }

function checkChange(variable: Variable | undefined, change: ScenarioEvent<'setVariable'>, isEmpty: boolean): void {
  const { how, value, npcId } = change
  if (!variable || isBinding(value)) return
  if (variable.scope === 'npc' && npcId === null)
    throw new Error(`Each NPC has its own “${variable.name}”. Name the NPC.`)
  const given = isEmpty ? 'nothing' : `a ${how === 'toggle' ? 'flag' : typeOfValue(value)}`
  if (given !== `a ${variable.type}`)
    throw new TypeError(`The variable “${variable.name}” holds a ${variable.type}, and was given ${given}.`)
}

/** The effect with ids for names. In a level one that names nothing does nothing, but from a program that is a slip. */
export function eventFrom({ level, state }: World, effect: Effect, npcId: (name: string) => string): ScenarioEvent {
  const type = effect?.type
  if (!Object.hasOwn(EVENTS, type))
    throw new Error(`“type” is wrong: ${type} is no effect. Choose from: ${Object.keys(EVENTS).join(', ')}.`)
  const [fields, given]: [Fields, Effect] = [fieldsByType(EVENTS)(effect), { ...effect }]
  for (const [key, name] of Object.entries(effect)) {
    if (key !== 'type' && !Object.hasOwn(fields, key))
      throw new Error(`“${type}.${key}” is wrong: it takes ${Object.keys(fields).slice(1).join(', ')}.`)
    const field = fields[key]
    if (field?.type !== 'reference' || typeof name !== 'string') continue
    const { table } = field
    if (tagIn(name) === undefined || !isTaggedTable(table))
      given[key] = table === 'npcs' ? npcId(name) : idOfNamed(tableOf(level, table), name, NOUNS[table] ?? 'variable')
    else if (
      itemsNamed(level, table, name).length === 0 &&
      !(table === 'npcs' && state.npcs.some((npc) => isNamed(npc, name)))
    )
      throw new Error(`No ${NOUNS[table]} has the tag “${tagIn(name)}”.`)
  }
  const event = checked(eventSchema, given, type)
  if (event.type === 'setVariable')
    checkChange(level.variables.get(event.variableId), event, 'value' in effect && effect.value === undefined)
  return event
}
