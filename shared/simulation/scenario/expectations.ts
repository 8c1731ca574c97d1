import { toSeconds, toTicks } from '../../behavior/ticks'
import type { Expectation, TypeJudgedBy } from '../../model/scenario/expectations'
import { message, type MessageKey, type Params } from '../../text/message'
import type { Verdict } from '../frame'
import { isInCover, type NpcState } from '../world/state'
import type { World } from '../world/world'
import { nameOfNpc, OBSERVATIONS, type TimedType } from './observations'

type RunType = TypeJudgedBy<'run'>

/** Gives the verdict, if this tick settles it. On the last tick it must. */
type Judge<Type extends RunType> = (
  world: World,
  expectation: Expectation<Type>,
  isLast: boolean,
) => Verdict | undefined

const verdict = ({ state: { tick } }: World, passed: boolean, key: MessageKey, params: Params = {}): Verdict => ({
  passed,
  tick,
  message: message(key, { seconds: toSeconds(tick), ...params }),
})

const about = ({ authored, x, y }: NpcState): Params => ({
  npc: authored.name || authored.id,
  x: Math.floor(x),
  y: Math.floor(y),
})

/** Looks at the named NPC, or with null at them all. The parameters name whom it found, or else whom it looked at. */
function lookFor(world: World, npcId: string | null, matches: (npc: NpcState) => boolean): [boolean, Params] {
  const found = world.state.npcs.find((npc) => (npcId === null || npc.authored.id === npcId) && matches(npc))
  if (found) return [true, about(found)]
  return [false, { npc: npcId === null ? message('verdict.anyNpc') : nameOfNpc(world, npcId) }]
}

function lookForState(world: World, { npcId, state }: Expectation<'stateBy' | 'neverState'>): [boolean, Params] {
  const [isFound, params] = lookFor(world, npcId, (npc) => npc.brain.state === state)
  return [isFound, { ...params, state: message(`state.${state}`) }]
}

const isDue = ({ state }: World, seconds: number, isLast: boolean): boolean => isLast || state.tick >= toTicks(seconds)

function never(
  world: World,
  type: 'seen' | 'caught' | 'stuck' | 'flaps',
  isLast: boolean,
  passing: MessageKey,
): Verdict | undefined {
  const mark = world.marks.find((each) => each.type === type)
  const culprit = mark && world.state.npcs.find((npc) => npc.authored.id === mark.npcId)
  if (culprit)
    return verdict(world, false, `verdict.${type}`, { ...about(culprit), ...(mark.detail && { detail: mark.detail }) })
  return isLast ? verdict(world, true, passing) : undefined
}

/** With no player, an expectation about them would pass without having tested anything. */
const lacksPlayer = (world: World): Verdict | undefined =>
  world.state.players.length > 0 ? undefined : verdict(world, false, 'verdict.noPlayer')

function timed<Type extends TimedType>(
  world: World,
  expectation: Expectation<Type>,
  isLast: boolean,
): Verdict | undefined {
  const [{ isSo, claim }, { when, from, by }] = [OBSERVATIONS[expectation.type], expectation]
  const settle = (passed: boolean, key: MessageKey): Verdict =>
    verdict(world, passed, key, { claim: claim(world, expectation) })
  const hasBegun = world.state.tick >= toTicks(from)
  if (hasBegun && isSo(world, expectation))
    return settle(when === 'by', when === 'by' ? 'verdict.was' : 'verdict.wasButNever')
  if (when === 'by') return isDue(world, by, isLast) ? settle(false, 'verdict.wasNot') : undefined
  // It would pass without having looked at one tick.
  return isLast ? settle(hasBegun, hasBegun ? 'verdict.wasNever' : 'verdict.tooLate') : undefined
}

/** How a run settles each expectation. Its fields are declared in `model/scenario/expectations.ts`. */
const JUDGES: { [Type in RunType]: Judge<Type> } = {
  stateBy(world, expectation, isLast) {
    const [isFound, params] = lookForState(world, expectation)
    if (isFound) return verdict(world, true, 'verdict.stateMet', params)
    return isDue(world, expectation.by, isLast) ? verdict(world, false, 'verdict.stateMissed', params) : undefined
  },
  neverState(world, expectation, isLast) {
    const [isFound, params] = lookForState(world, expectation)
    if (isFound) return verdict(world, false, 'verdict.stateEntered', params)
    return isLast ? verdict(world, true, 'verdict.stateAvoided', params) : undefined
  },
  inCoverBy(world, { npcId, by }, isLast) {
    const [isFound, params] = lookFor(world, npcId, isInCover)
    if (isFound) return verdict(world, true, 'verdict.coverMet', params)
    return isDue(world, by, isLast) ? verdict(world, false, 'verdict.coverMissed', params) : undefined
  },
  variable: timed,
  propUsed: timed,
  doorOpen: timed,
  lampOn: timed,
  inZone: timed,
  playerInZone: (world, expectation, isLast) => lacksPlayer(world) ?? timed(world, expectation, isLast),
  nodeRan: timed,
  happens: timed,
  neverFlaps: (world, _, isLast) => never(world, 'flaps', isLast, 'verdict.steady'),
  neverSeen: (world, _, isLast) => lacksPlayer(world) ?? never(world, 'seen', isLast, 'verdict.unseen'),
  neverCaught: (world, _, isLast) => lacksPlayer(world) ?? never(world, 'caught', isLast, 'verdict.uncaught'),
  nobodyStuck: (world, _, isLast) => never(world, 'stuck', isLast, 'verdict.noneStuck'),
}

export const judgeTick = <Type extends RunType>(
  world: World,
  expectation: Expectation<Type>,
  isLast: boolean,
): Verdict | undefined => JUDGES[expectation.type](world, expectation, isLast)
