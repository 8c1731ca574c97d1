import { toTicks } from '../../behavior/ticks'
import { cellIndex, cellOf, centreOf, distance, type Cell, type Point } from '../../grid/cell'
import { STATES } from '../../model/trees/states'
import { isHeard, spreadNoise } from '../../perception/noise'
import { canSee } from '../../perception/sight'
import { isActive, type NpcState, type PlayerState } from '../world/state'
import type { World } from '../world/world'
import { changeContact, contactWith, copyOfContact, NEVER, NO_CONTACT, type Clue, type Contact } from './state'
import { touchRange } from '../movement/bodies'

/** How long a noise stays in the picture. */
export const NOISE_TICKS = 20
/** A player who has been given up on is noticed again after moving this far. */
const NOTICED_AGAIN_CELLS = 3

/** No two bodies are large enough to touch from this far. */
const TOUCH_REACH = 2

export const detectionTicks = (npc: NpcState): number => Math.max(1, toTicks(npc.authored.detectionSeconds))

export const clueFor = (npc: NpcState, { x, y }: Point, tick: number): Clue => ({
  x,
  y,
  tick,
  ticksLeft: toTicks(npc.authored.memorySeconds),
})

const fade = (clue: Clue | null): Clue | null =>
  clue && clue.ticksLeft > 0 ? { ...clue, ticksLeft: clue.ticksLeft - 1 } : null

export const targetOf = ({ state }: World, { senses }: NpcState): PlayerState | null =>
  state.players.find(({ number }) => number === senses.target) ?? null

const touches = ({ level }: World, npc: NpcState, player: Point): boolean =>
  Math.abs(npc.x - player.x) < TOUCH_REACH &&
  npc.authored.speed > 0 &&
  distance(npc, player) <= touchRange(level, npc.authored)

/** Brings what the NPC knows of one player up to this tick. `fades` is false while it acts on what it remembers. */
function watch(world: World, npc: NpcState, contact: Contact, player: PlayerState | undefined, fades: boolean): void {
  const { tick } = world.state
  const isThere = player !== undefined && player.health > 0 && !player.transit && !npc.transit && isActive(npc)
  if (!player?.hiddenIn) contact.sawHide = false
  const isTouching = isThere && !player.hiddenIn && touches(world, npc, player)
  const { ignores } = contact
  if (ignores && (!player || isTouching || tick >= ignores.until || distance(ignores, player) > NOTICED_AGAIN_CELLS))
    contact.ignores = null
  const isInSight =
    isThere &&
    !contact.ignores &&
    (!player.hiddenIn || contact.sawHide) &&
    canSee(world.sight, npc, npc.authored, player, player.gait === 'crouch' && !player.hiddenIn, contact.seesPlayer)
  const full = detectionTicks(npc)
  const isInView = isThere && (isInSight || isTouching)
  if (isTouching) contact.suspicionTicks = full
  contact.suspicionTicks = isInView
    ? Math.min(full, contact.suspicionTicks + 1)
    : Math.max(0, contact.suspicionTicks - 1)
  const sees = isInView && contact.suspicionTicks === full
  if (sees && !contact.seesPlayer) world.mark('seen', npc, undefined, player)
  contact.seesPlayer = sees
  if (fades && !contact.sawHide) contact.lastKnown = fade(contact.lastKnown)
  if (player?.health === 0) contact.lastKnown = null
  if (!player) return
  if (isInView && !sees) npc.senses.glimpse = clueFor(npc, player, tick)
  if (!sees) return
  contact.lastKnown = clueFor(npc, player, tick)
  contact.newestSighting = contact.seenAt = tick
  npc.senses.glimpse = null
}

/**
 * It keeps a target that it sees. Otherwise it takes the nearest that it sees, else the one that it has the newest word
 * of, else the one that it suspects most, else the nearest. A tie goes to the smallest number.
 */
function chooseTarget({ state: { players } }: World, npc: NpcState): void {
  const { senses } = npc
  const rankOf = (player: PlayerState): number[] => {
    const { seesPlayer, lastKnown, suspicionTicks } = contactWith(senses, player.number)
    return [
      Number(player.health > 0),
      Number(seesPlayer),
      seesPlayer ? 0 : (lastKnown?.tick ?? -1),
      seesPlayer ? 0 : suspicionTicks,
      -distance(npc, player),
    ]
  }
  const { number } = players.reduce((best, player) => {
    const [own, other] = [rankOf(player), rankOf(best)]
    return (own.map((value, place) => value - other[place]).find((gap) => gap !== 0) ?? 0) > 0 ? player : best
  })
  if (number === senses.target) return
  const others = new Map(senses.others).set(senses.target, copyOfContact(senses))
  Object.assign(senses, others.get(number) ?? NO_CONTACT, { target: number, others })
  others.delete(number)
}

/** It has nothing in mind, and its only player is too far off to sense. Most of a crowd is so. */
function isOblivious({ senses, authored, x, y }: NpcState, players: readonly PlayerState[]): boolean {
  if (players.length > 1 || senses.lastKnown || senses.noise || senses.hurt || senses.glimpse || senses.lead)
    return false
  if (senses.seesPlayer || senses.suspicionTicks > 0 || senses.ignores || senses.sawHide) return false
  if (players.length === 0) return true
  const reach = Math.max(authored.sightRange, authored.nearRange) + TOUCH_REACH
  return (
    players[0].number === senses.target && (Math.abs(players[0].x - x) > reach || Math.abs(players[0].y - y) > reach)
  )
}

export function perceive(world: World, npc: NpcState): void {
  const { senses } = npc
  const { players } = world.state
  if (isOblivious(npc, players)) return
  // A memory that is being acted on does not fade, or no NPC would get to a distant place.
  const fades = !STATES[npc.brain.state].keepsClues
  if (fades) {
    senses.noise = fade(senses.noise)
    senses.hurt = fade(senses.hurt)
    senses.glimpse = fade(senses.glimpse)
    senses.lead = fade(senses.lead)
  }
  const target = targetOf(world, npc) ?? undefined
  const sawTarget = senses.seesPlayer
  watch(world, npc, senses, target, fades)
  if (players.length === (target ? 1 : 0)) return
  for (const player of players.filter((each) => each !== target)) {
    const contact = copyOfContact(contactWith(senses, player.number))
    watch(world, npc, contact, player, true)
    changeContact(senses, player.number, contact)
  }
  if (!(sawTarget && senses.seesPlayer)) chooseTarget(world, npc)
}

/** Gives the NPC word of where a player was on a tick, unless it has newer, or has given up on them. */
export function tell(npc: NpcState, player: number, place: Point, tick: number): boolean {
  const { newestSighting, ignores } = contactWith(npc.senses, player)
  if (newestSighting >= tick || ignores || !isActive(npc)) return false
  changeContact(npc.senses, player, { lastKnown: clueFor(npc, place, tick), newestSighting: tick })
  return true
}

/** Forgets its target, and for a time takes no notice of them. */
export function giveUpOn(world: World, npc: NpcState, seconds: number): void {
  const [{ senses }, player] = [npc, targetOf(world, npc)]
  if (senses.lastKnown) world.mark('gaveUp', npc)
  const ignores = player && { x: player.x, y: player.y, until: world.state.tick + toTicks(seconds) }
  changeContact(senses, senses.target, {
    seesPlayer: false,
    suspicionTicks: 0,
    lastKnown: null,
    seenAt: NEVER,
    ignores,
  })
  senses.glimpse = senses.lead = null
}

export function makeNoise(world: World, cell: Cell, loudness: number): void {
  const { state } = world
  const source = centreOf(cell)
  state.noises = [...state.noises, { ...source, loudness, tick: state.tick }]
  const sharpest = state.npcs.reduce((most, { authored }) => Math.max(most, authored.hearingPercent), 0)
  const losses = spreadNoise(world.sight, cell, loudness * (sharpest / 100))
  for (const npc of state.npcs) {
    const loss = losses.get(cellIndex(world.level, cellOf(npc))) ?? Infinity
    if (!isActive(npc) || npc.transit || !isHeard(loss, loudness * (npc.authored.hearingPercent / 100))) continue
    if (!npc.senses.noise) world.mark('heard', npc)
    npc.senses.noise = clueFor(npc, source, state.tick)
  }
}
