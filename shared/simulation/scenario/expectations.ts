import { toSeconds, toTicks } from '../../behavior/ticks'
import type { Expectation } from '../../model/schema'
import { message, type MessageKey, type Params } from '../../text/message'
import type { MarkType, Verdict } from '../frame'
import { isInCover, type NpcState } from '../world/state'
import type { World } from '../world/world'

export type SneakExpectation = Extract<Expectation, { type: 'canSneak' | 'cannotSneak' }>
export type RunExpectation = Exclude<Expectation, SneakExpectation>

export const isAboutSneaking = (expectation: Expectation): expectation is SneakExpectation =>
  expectation.type === 'canSneak' || expectation.type === 'cannotSneak'

const FORBIDDEN = {
  neverSeen: ['seen', 'verdict.unseen'],
  neverCaught: ['caught', 'verdict.uncaught'],
  nobodyStuck: ['stuck', 'verdict.noneStuck'],
} as const satisfies Record<string, [MarkType, MessageKey]>

/** The verdict, if this tick settles it. On the last tick it always does. */
export function judgeTick(world: World, expectation: RunExpectation, isLast: boolean): Verdict | undefined {
  const { tick, npcs, player } = world.state
  const verdict = (passed: boolean, key: MessageKey, params: Params = {}): Verdict => ({
    passed,
    tick,
    message: message(key, { seconds: toSeconds(tick), ...params }),
  })
  const about = ({ authored, x, y }: NpcState): Params => ({
    npc: authored.name || authored.id,
    x: Math.floor(x),
    y: Math.floor(y),
  })

  if (expectation.type === 'neverSeen' || expectation.type === 'neverCaught' || expectation.type === 'nobodyStuck') {
    const [type, passing] = FORBIDDEN[expectation.type]
    // With no player these would pass without having tested anything.
    if (!player && type !== 'stuck') return verdict(false, 'verdict.noPlayer')
    const mark = world.marks.find((each) => each.type === type)
    const culprit = mark && npcs.find((npc) => npc.authored.id === mark.npcId)
    if (culprit) return verdict(false, `verdict.${type}`, about(culprit))
    return isLast ? verdict(true, passing) : undefined
  }

  const { npcId } = expectation
  const isCover = expectation.type === 'inCoverBy'
  const found = npcs.find(
    (npc) =>
      (npcId === null || npc.authored.id === npcId) && (isCover ? isInCover(npc) : npc.kind === expectation.state),
  )
  const subject = npcId === null ? message('verdict.anyNpc') : world.level.npcs.get(npcId)?.name || npcId
  const params: Params = found ? about(found) : { npc: subject }
  if (!isCover) params.state = message(`state.${expectation.state}`)
  if (expectation.type === 'neverState') {
    if (found) return verdict(false, 'verdict.stateEntered', params)
    return isLast ? verdict(true, 'verdict.stateAvoided', params) : undefined
  }
  if (found) return verdict(true, isCover ? 'verdict.coverMet' : 'verdict.stateMet', params)
  if (!isLast && tick < toTicks(expectation.by)) return undefined
  return verdict(false, isCover ? 'verdict.coverMissed' : 'verdict.stateMissed', params)
}
