import type { TableName } from '../../model/level'
import { message, type Message } from '../../text/message'
import { describeOutcome } from '../brain/outcome'
import type { Mark, MarkType } from '../frame'
import { describeInfluence, describeThing } from '../reactions/describe'
import { refusalOf } from '../reactions/props'
import { isActive, type NpcState } from '../world/state'
import type { World } from '../world/world'
import { hearingOfNoise } from './hearing'
import { TreeReading } from './nodes'
import { sightOfPlayer } from './sight'
import { cellText } from './wording'
import { whyCutOff } from './routes'

/** Why the NPC does what it does now, and why it no longer runs `former`, the index of its action a tick ago. */
export function describeDecision(world: World, npc: NpcState, former: number): Message[] {
  const [{ nodes, action }, reading] = [npc.brain, new TreeReading(world, npc)]
  const status = former === action || nodes.touchedAt[former] !== world.state.tick ? undefined : nodes.status[former]
  const outcome = describeOutcome(world, npc)
  // That a branch above took over is plain from the reason that it gives.
  const why = status === 'halted' || status === 'failure' ? reading.reason(former) : undefined
  if (!why || why.key === 'why.comesFirst' || !isActive(npc)) return outcome
  return [...outcome, message('log.ended', { node: reading.title(former), why })]
}

/** The marks whose subject is a thing that has a state to tell. */
const THINGS: Partial<Record<MarkType, TableName>> = {
  door: 'doors',
  lock: 'doors',
  link: 'links',
  lamp: 'lamps',
  prop: 'props',
  setVariable: 'variables',
}

function whyRefused(world: World, { subject, player: number }: Mark): Message[] {
  const prop = world.level.props.get(subject?.id ?? '')
  const player = world.state.players.find((each) => each.number === number)
  if (!prop || !player) return [message('log.noPropNear')]
  const [{ name, ability }, refusal] = [prop, refusalOf(world, player, prop)]
  if (refusal === 'notTheirs') return [message('log.propForNpcs', { name })]
  if (refusal === 'ability') return [message('log.propNeeds', { name, ability })]
  const clause = refusal && message('fails.prop', { name, refusal: message(`refusal.${refusal}`) })
  return clause ? [message('why.sentence', { clause })] : []
}

function moreOf(world: World, mark: Mark, npc: NpcState | undefined): Message[] {
  const { type } = mark
  if (type === 'cannotUse') return whyRefused(world, mark)
  const noise = world.state.noises.at(-1)
  if ((type === 'noise' || type === 'throw') && noise)
    return [message('log.noise', { cell: cellText(noise), loudness: noise.loudness })]
  if (!npc) return []
  if (type === 'heard') return hearingOfNoise(world, npc)?.sentences ?? []
  if (type === 'stuck') return [whyCutOff(world, npc) ?? message('log.stuck', { cell: cellText(npc) })]
  if (type === 'damage') return [message('log.health', { health: Math.floor(npc.health) })]
  const isInfluence = type === 'wake' || type === 'alert' || type === 'ability'
  return [isInfluence ? describeInfluence(world, 'npcs', npc.authored.id) : null].filter((each) => each !== null)
}

/** What has just happened, in sentences. */
export function describeMark(world: World, mark: Mark): Message[] {
  const [{ subject, detail, npcId }, type, table] = [mark, message(`event.${mark.type}`), THINGS[mark.type]]
  if (table && subject) return describeThing(world, { table, id: subject.id })
  const npc = npcId === null ? undefined : world.state.npcs.find(({ authored }) => authored.id === npcId)
  const name = npc && mark.type === 'seen' ? sightOfPlayer(world, npc).detail : (detail ?? subject?.name)
  const clause = name === undefined ? type : message('timeline.about', { type, name })
  return [message('why.sentence', { clause }), ...moreOf(world, mark, npc)]
}
