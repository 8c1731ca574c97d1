import { toSeconds } from '../../behavior/ticks'
import { centreOf, type Point } from '../../grid/cell'
import { byId } from '../../model/level'
import { STATES } from '../../model/trees/states'
import { profileFor } from '../../navigation/traveller'
import { message, type Message, type MessageKey } from '../../text/message'
import { showValue } from '../reactions/describe'
import { variableValue } from '../reactions/values'
import { contactWith, type Clue } from '../senses/state'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import type { Fact } from './types'
import { cellText, listOf, quoted } from './wording'
import { whyCutOff } from './routes'

/** Who told the NPC of the player with this number. */
type SourceOf = (player: number) => Message | undefined

const fact = (label: MessageKey | Message, value: Message, place: Point | null = null): Fact => ({
  label: typeof label === 'string' ? message(label) : label,
  value,
  place: place && { x: place.x, y: place.y },
})

function remembered(clue: Clue, fades: boolean): Message {
  const when = { cell: cellText(clue), seconds: toSeconds(clue.tick) }
  return fades ? message('knows.fading', { ...when, left: toSeconds(clue.ticksLeft) }) : message('knows.kept', when)
}

function factsOfPlayers({ state, level }: World, npc: NpcState, sourceOf: SourceOf): Fact[] {
  const { senses, brain } = npc
  return state.players.flatMap(({ number, hiddenIn }) => {
    const { lastKnown, seenAt, seesPlayer, sawHide, ignores } = contactWith(senses, number)
    const who = state.players.length > 1 ? message('knows.numbered', { number }) : message('knows.player')
    const fades = !sawHide && (number !== senses.target || !STATES[brain.state].keepsClues)
    const source = seenAt === lastKnown?.tick ? message('knows.sawItself') : sourceOf(number)
    const word = lastKnown && [
      seesPlayer ? message('knows.inSight', { cell: cellText(lastKnown) }) : remembered(lastKnown, fades),
      ...(source && !seesPlayer ? [source] : []),
      ...(sawHide ? [message('knows.hiding', { name: level.props.get(hiddenIn ?? '')?.name ?? '' })] : []),
    ]
    const otherwise = ignores
      ? message('sight.ignored', { seconds: toSeconds(ignores.until - state.tick) })
      : message('knows.nothing')
    return [
      ...(number === senses.target && state.players.length > 1 ? [fact('knows.target', who)] : []),
      fact(state.players.length > 1 ? who : 'knows.target', word ? listOf(word) : otherwise, lastKnown),
    ]
  })
}

function reservations({ level }: World, { refuge, use, lookup }: NpcState): Fact[] {
  const [cover, prop] = [level.coverPoints.get(refuge?.coverId ?? ''), level.props.get(use?.propId ?? '')]
  const places: [MessageKey, { name: string } | undefined, Point | undefined][] = [
    ['knows.reserved', cover, refuge ? centreOf(refuge.cell) : undefined],
    ['knows.reserved', prop, prop && centreOf(prop.cell)],
    ['knows.lookup', level.props.get(lookup?.propId ?? ''), lookup ? centreOf(lookup.cell) : undefined],
  ]
  return places.flatMap(([label, item, place]) =>
    place ? fact(label, item ? quoted(item.name) : cellText(place), place) : [],
  )
}

/** What an NPC remembers, holds and has reserved. */
export function factsOf(world: World, npc: NpcState, sourceOf: SourceOf): Fact[] {
  const [{ level }, { senses, brain, authored }] = [world, npc]
  const clues = (['noise', 'hurt', 'glimpse', 'lead'] as const).flatMap((kind) => {
    const clue = senses[kind]
    const isRepeat = kind === 'lead' && (clue?.tick === senses.hurt?.tick || clue?.tick === senses.glimpse?.tick)
    return clue && !isRepeat ? fact(`knows.${kind}`, remembered(clue, !STATES[brain.state].keepsClues), clue) : []
  })
  const variables = byId(level.variables).flatMap(({ id, name }) => {
    const value = variableValue(world, npc, id)
    const label = message('value.number', { value: name })
    return value === undefined ? [] : fact(label, showValue(value), Array.isArray(value) ? centreOf(value) : null)
  })
  const cutOff = whyCutOff(world, npc)
  const abilities = profileFor(level, npc.body).abilities.map(quoted)
  return [
    ...factsOfPlayers(world, npc, sourceOf),
    ...clues,
    ...(cutOff && npc.trip ? [fact('knows.cutOff', cutOff, centreOf(npc.trip.goal))] : []),
    ...reservations(world, npc),
    ...variables,
    fact('knows.abilities', abilities.length > 0 ? listOf(abilities) : message('common.none')),
    fact('field.team', authored.team ? quoted(authored.team) : message('common.none')),
    fact('field.health', message('knows.percent', { percent: Math.floor(npc.health) })),
  ]
}
