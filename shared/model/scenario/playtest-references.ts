import type { ReferenceTarget } from '../fields/field'
import { rewrite, type Reference, type Rewrites } from '../fields/rewrite'
import { comingsIn } from './cast'
import { EVENTS } from './events'
import type { GameInput, Playtest } from './playtest'

// A playtest is a record, so nothing in it is ever cleared. It follows what gets another id.

type NewId = (table: ReferenceTarget, id: string) => string

function inputWith(input: GameInput, reference: NewId): GameInput {
  if (input.type === 'raise')
    return { ...input, event: rewrite(EVENTS[input.event.type].fields, input.event, { reference }) }
  if (input.type !== 'spawn') return 'npcId' in input ? { ...input, npcId: reference('npcs', input.npcId) } : input
  const { arrival } = input
  const routeId = arrival.routeId && reference('patrolRoutes', arrival.routeId)
  return { ...input, arrival: { ...arrival, typeId: reference('npcTypes', arrival.typeId), routeId } }
}

const withIds = (playtest: Playtest, reference: NewId): Playtest => ({
  ...playtest,
  inputs: playtest.inputs.map((input) => inputWith(input, reference)),
  answers: playtest.answers.map((answer) => ({
    ...answer,
    npcId: reference('npcs', answer.npcId),
    ownId: reference('ownNodes', answer.ownId),
  })),
})

function referencesIn(playtest: Playtest): Reference[] {
  const [found, { spawns }] = [new Map<string, Reference>(), comingsIn({ playtest })]
  withIds(playtest, (table, id) => {
    if (table !== 'npcs' || !spawns.has(id)) found.set(`${table} ${id}`, { table, id })
    return id
  })
  return [...found.values()]
}

/** What the game acted on. An answer for a node or an NPC that is gone is merely never asked for. */
export const needsOfPlaytest = (playtest: Playtest): Reference[] => referencesIn({ ...playtest, answers: [] })

/** Every edit of the level asks. */
const known = new WeakMap<Playtest, Reference[]>()

/** The very same playtest when no id changes. */
export function playtestWithReferences(playtest: Playtest, replace: NonNullable<Rewrites['reference']>): Playtest {
  const references = known.get(playtest) ?? referencesIn(playtest)
  known.set(playtest, references)
  const newId: NewId = (table, id) => replace(table, id) ?? id
  return references.some(({ table, id }) => newId(table, id) !== id) ? withIds(playtest, newId) : playtest
}
