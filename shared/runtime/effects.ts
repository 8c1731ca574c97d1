import { tagIn, type Fields } from '../model/fields/field'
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
  return checked(eventSchema, given, type)
}
