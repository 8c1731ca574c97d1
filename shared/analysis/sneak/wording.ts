import { LIMITS } from '../../model/limits'
import { message, type Message } from '../../text/message'
import type { Aim, Difficulty, Obstacle, Sneak, SneakDeed, TightMoment } from './result'

const MOST_NAMED = 6

function nameList(all: readonly { name: string }[]): Message | string {
  const names = all.slice(0, MOST_NAMED).map(({ name }): Message | string => name)
  const listed = names.reduce((first, second) => message('analysis.list', { first, second }), names.shift() ?? '')
  return all.length > MOST_NAMED ? message('analysis.listMore', { listed, more: all.length - MOST_NAMED }) : listed
}

export const inSentences = (sentences: Message[]): Message =>
  sentences.reduce((first, second) => message('analysis.sentences', { first, second }))

export const describeAim = ({ type, name }: Aim): Message => message(`aim.${type}`, { name })

export const describeDeed = ({ type, name, seconds }: SneakDeed): Message => message(`deed.${type}`, { name, seconds })

const isMission = ({ legs }: Sneak): boolean => legs.some(({ objective }) => objective.type !== 'goal')

const isUnasked = (failure: Sneak['failure']): failure is 'noStart' | 'noGoal' | 'noTarget' =>
  failure === 'noStart' || failure === 'noGoal' || failure === 'noTarget'

export function sneakHeadline(sneak: Sneak): Message {
  const { found, failure, seconds, limitSeconds, waits, legs } = sneak
  if (found && isMission(sneak)) return message('mission.found', { seconds, count: legs.length })
  if (found) return message(waits.length > 0 ? 'sneak.found' : 'sneak.foundNoWait', { seconds, count: waits.length })
  if (isUnasked(failure)) return message(`sneak.${failure}`)
  return message(failure === 'unconfirmed' ? 'sneak.noneConfirmed' : 'sneak.none', { seconds: limitSeconds })
}

const momentParams = ({ at, place, guard, gapSeconds }: TightMoment): Record<string, string | number> => ({
  at,
  x: Math.floor(place.x),
  y: Math.floor(place.y),
  guard: guard.name,
  gap: Math.abs(gapSeconds),
})

function describeObstacle({ type, name, key, cell: [x, y], remedy }: Obstacle): Message[] {
  const what = message(key ? `obstacle.${type}.key` : `obstacle.${type}`, { name, key, x, y })
  if (!remedy) return key && type === 'door' ? [what, message('obstacle.noKey')] : [what]
  return [what, message(remedy.isInReach ? 'obstacle.remedy' : 'obstacle.remedyBeyond', { name: remedy.name })]
}

function describeCause({ failure, blockers, obstacles, hindrance }: Sneak, aim: Aim | undefined): Message[] {
  if (failure === null || isUnasked(failure)) return []
  if (failure === 'refused')
    return hindrance
      ? [message(`hindrance.${hindrance.why}`, { name: aim?.name ?? '', ability: hindrance.ability })]
      : []
  const named = obstacles.slice(0, MOST_NAMED).flatMap(describeObstacle)
  if (failure === 'cutOff' && named.length > 0) return named
  if (failure === 'shut' && named.length > 0) return [message('sneak.shutNamed', { names: nameList(obstacles) })]
  return [message(`sneak.${failure}`, { guards: nameList(blockers) })]
}

/** What follows the headline, in whole sentences. */
export function sneakDetails(sneak: Sneak): Message[] {
  const { found, failure, tightest, cells, seconds, legs } = sneak
  if (found && !tightest) return [message('sneak.neverTight')]
  if (tightest)
    return [message(tightest.gapSeconds > 0 ? 'sneak.tightAfter' : 'sneak.tightBefore', momentParams(tightest))]
  const [end, index] = [cells.at(-1), legs.findIndex((leg) => !leg.found)]
  const aim = legs.at(index)?.objective
  return [
    ...(aim && isMission(sneak) ? [message('mission.failsAt', { number: index + 1, aim: describeAim(aim) })] : []),
    ...(end && failure !== 'startSeen' ? [message('sneak.reach', { x: end[0], y: end[1], seconds })] : []),
    ...describeCause(sneak, aim),
  ]
}

/** As a figure, such as “0.45 s”. */
export const describeMargin = (seconds: number): Message =>
  message(seconds >= LIMITS.margin ? 'margin.orMore' : 'analysis.seconds', { seconds })

export const describeLimit = (moment: TightMoment): Message => message('margin.setBy', momentParams(moment))

/** Nothing where no margin will do. */
export function describeDifficulty({ widestMargin, setBy }: Difficulty): Message[] {
  if (widestMargin === null) return []
  const margin = describeMargin(widestMargin)
  return [
    setBy
      ? message('margin.widestSetBy', { margin, limit: describeLimit(setBy) })
      : message('margin.widest', { margin }),
  ]
}

/** Waits, deeds, objectives met and the tightest moment, in order of time. */
export function momentsOf(sneak: Sneak): { at: number; text: Message }[] {
  const { waits, deeds, legs, tightest, found } = sneak
  const arrivals = legs.flatMap(({ objective, seconds }) =>
    seconds !== null && (objective.type === 'reach' || objective.type === 'enter')
      ? [{ at: seconds, text: describeAim(objective) }]
      : [],
  )
  return [
    ...arrivals,
    ...waits.map(({ at, seconds, cell: [x, y] }) => ({ at, text: message('sneak.waitHere', { seconds, x, y }) })),
    ...deeds.map((deed) => ({ at: deed.at, text: describeDeed(deed) })),
    ...(tightest ? [{ at: tightest.at, text: message('legend.tightest') }] : []),
    ...(found && !isMission(sneak) ? [{ at: sneak.seconds, text: message('legend.arrival') }] : []),
  ].sort((a, b) => a.at - b.at)
}
