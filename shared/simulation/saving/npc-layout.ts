import type { TreeState } from '../../behavior/tree-state'
import type { Brain, Lookup, PatrolProgress, Refuge } from '../brain/state'
import type { Claim } from '../movement/claim'
import type { Body, CrowdState, Steering, Ticket } from '../movement/state'
import type { Arrival } from '../../model/scenario/playtest'
import type { Npc } from '../../model/schema'
import type { Clue, Contact, Senses } from '../senses/state'
import type { NpcState } from '../world/state'
import { abilities, AGENT, cell, point, POINT, variables } from './agent-layout'
import { flag, listOf, mapOf, mapped, nullable, real, recordOf, text, unsaved, whole, word } from './codec'

const clue = nullable(recordOf<Clue>({ ...POINT, tick: whole, ticksLeft: whole }))
const CONTACT = {
  seesPlayer: flag,
  suspicionTicks: whole,
  lastKnown: clue,
  seenAt: whole,
  newestSighting: whole,
  sawHide: flag,
  ignores: nullable(recordOf<NonNullable<Contact['ignores']>>({ ...POINT, until: whole })),
}
const senses = recordOf<Senses>({
  target: whole,
  ...CONTACT,
  others: mapOf(whole, recordOf<Contact>(CONTACT)),
  noise: clue,
  hurt: clue,
  glimpse: clue,
  lead: clue,
})

const ANSWERS = ['failure', 'success', 'running', 'halted', 'fresh'] as const
const nodes = recordOf<TreeState>({
  status: listOf(
    mapped<(typeof ANSWERS)[number], number>(
      whole,
      (status) => ANSWERS.indexOf(status),
      (index) => ANSWERS[index],
    ),
  ),
  touchedAt: listOf(whole),
  // Each is read as the list of its values, to which only its node can give names.
  memories: listOf(
    mapped<object | null, number[]>(
      listOf(whole),
      (memory) => (memory ? Object.values(memory).map((value) => Number(value ?? -1)) : []),
      (values) => (values.length > 0 ? values : null),
    ),
  ),
})
const brain = recordOf<Brain>({
  tree: unsaved([]),
  nodes,
  action: whole,
  state: word(),
  hasCaught: flag,
  noShotFor: whole,
  formerState: word(),
  swaps: listOf(whole),
})

const claim = nullable(recordOf<Claim>({ since: whole, npcIndex: whole, handedOn: whole }))
const crowd = recordOf<CrowdState>({
  heading: point,
  jostled: flag,
  heldTicks: whole,
  anchor: point,
  claim,
  claimEndsAt: whole,
  urgency: claim,
  ticket: nullable(recordOf<Ticket>({ gate: whole, isForward: flag, since: whole, turn: whole })),
})

const arrival = recordOf<Arrival>({
  npcId: text,
  name: text,
  typeId: text,
  cell,
  facing: whole,
  routeId: nullable(text),
  tags: listOf(text),
})

/** Of `authored` only the id is read, and the rest is the level's to give. */
export const npcLayout = recordOf<NpcState>({
  authored: mapped<Npc, string>(
    text,
    ({ id }) => id,
    (id) => ({ id }) as Npc,
  ),
  arrival: nullable(arrival),
  ...AGENT,
  body: recordOf<Body>({ profileId: nullable(text), abilities, doorId: nullable(text), walledIn: flag, stuck: flag }),
  velocity: point,
  random: whole,
  inReserve: flag,
  isReported: flag,
  variables,
  senses,
  brain,
  patrol: recordOf<PatrolProgress>({ waypoint: whole, isReturning: flag, waitsFor: text, metAt: whole }),
  refuge: nullable(
    recordOf<Refuge>({
      owner: whole,
      cell,
      choiceId: nullable(text),
      coverId: nullable(text),
      reached: flag,
      chosenAt: whole,
      length: unsaved(0),
      passedOver: unsaved(null),
    }),
  ),
  lookup: nullable(recordOf<Lookup>({ cell, propId: nullable(text) })),
  steering: recordOf<Steering>({ pace: real, gaze: nullable(real), sweepAbout: real, closeInOn: nullable(point) }),
  crowd,
})
