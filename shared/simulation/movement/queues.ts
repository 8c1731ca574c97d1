import { TICKS_PER_SECOND } from '../../behavior/ticks'
import { distance } from '../../grid/cell'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { gateAhead, type Gate } from './gates'
import type { Mover } from './mover'
import { unit } from './right-of-way'
import { setPoint, STILL } from './state'

// Right of way gets a few through a doorway, but a crowd that presses on it from both sides leaves no room to come out.
// So a crowd queues: a few are let through at a time, one way at a time, and the rest stand well back and well apart.

/** A queue forms when this many are within this many cells of a gate, and heading for it. */
const [CROWD, QUEUE_CELLS] = [6, 9]
/** How many are on their way through at once, and how many go in a row while others wait on the far side. */
const [AT_ONCE, IN_A_ROW] = [4, 12]
/** The nearest goes first, but to have waited this long counts as being a cell nearer, so nobody waits for ever. */
const TICKS_WORTH_A_CELL = 10 * TICKS_PER_SECOND
/** One who has not got through by now goes to the back of the queue. */
const TURN_TICKS = 10 * TICKS_PER_SECOND
/** Those who wait keep this far from the mouth, and do not close up to less than this on anyone ahead. */
const [CLEAR_CELLS, SPACING_CELLS] = [2.2, 1.35]

/** `rank` counts those on its side who come before it. */
export interface PlaceInQueue {
  gate: Gate
  rank: number
}

interface Comer {
  mover: Mover
  gate: Gate
  gap: number
}

export const isQueuing = ({ crowd }: NpcState): boolean => crowd.ticket?.turn === 0

function letThrough({ state: { tick } }: World, comers: Comer[], inside: NpcState[]): void {
  const going = [...comers.map(({ mover }) => mover.npc), ...inside].flatMap(({ crowd: { ticket } }) =>
    ticket?.turn ? ticket : [],
  )
  const waiting = comers.filter(({ mover }) => isQueuing(mover.npc))
  if (waiting.length === 0 || going.length >= AT_ONCE) return
  const sinceOf = ({ mover }: Comer): number => mover.npc.crowd.ticket?.since ?? tick
  const isForward =
    going.at(0)?.isForward ??
    waiting.reduce((first, other) => (sinceOf(other) < sinceOf(first) ? other : first)).gate.isForward
  const turn = 1 + Math.max(0, ...going.map((ticket) => ticket.turn))
  const [own, others] = [true, false].map((isOwn) =>
    waiting.filter(({ gate }) => (gate.isForward === isForward) === isOwn),
  )
  if (own.length === 0 || (turn > IN_A_ROW && others.some((other) => sinceOf(other) <= sinceOf(own[0])))) return
  own[0].mover.npc.crowd.ticket = { gate: own[0].gate.id, isForward, since: tick, turn }
}

/** Most head for gates that too few others do for a queue. This counts cheaply, and never too low. */
function thoseWhoMayQueue(movers: Mover[]): Mover[] {
  const counts = new Int32Array(8 * movers.length)
  for (const { npc, leg, isInvolved } of movers) {
    for (let gate = 0; gate < leg.gateCount; gate++)
      counts[leg.gateCells[gate] % counts.length] += isInvolved && npc.crowd.ticket ? CROWD : 1
  }
  return movers.filter(({ leg, isInvolved }) => {
    for (let gate = 0; gate < leg.gateCount; gate++)
      if (counts[leg.gateCells[gate] % counts.length] >= CROWD) return true
    return isInvolved
  })
}

/** Hands out and takes back tickets, and gives those who have to wait. */
export function queueAtGates(world: World, movers: Mover[], inLinks: NpcState[]): [Mover, PlaceInQueue][] {
  const { tick, npcs } = world.state
  if (npcs.length < CROWD) return []
  const byGate = new Map<number, Comer[]>()
  for (const mover of thoseWhoMayQueue(movers)) {
    const { npc } = mover
    const { ticket } = npc.crowd
    // One who has a ticket keeps it when pushed back a little.
    const gate = npc.trip
      ? gateAhead(world.navigator.router(npc.body).grid, npc, npc.trip, ticket ? 2 * QUEUE_CELLS : QUEUE_CELLS)
      : undefined
    if (
      ticket &&
      (ticket.gate !== gate?.id ||
        ticket.isForward !== gate.isForward ||
        (ticket.turn > 0 && tick - ticket.since > TURN_TICKS))
    )
      npc.crowd.ticket = null
    if (gate)
      (byGate.get(gate.id) ?? byGate.set(gate.id, []).get(gate.id))?.push({
        mover,
        gate,
        gap: distance(npc, gate.mouth),
      })
  }
  const places: [Mover, PlaceInQueue][] = []
  for (const [id, comers] of byGate) {
    if (comers.length < CROWD && comers.every(({ mover }) => !mover.npc.crowd.ticket)) continue
    for (const { mover, gate } of comers)
      mover.npc.crowd.ticket ??= { gate: id, isForward: gate.isForward, since: tick, turn: 0 }
    const standing = ({ mover, gap }: Comer): number =>
      gap + (mover.npc.crowd.ticket?.since ?? tick) / TICKS_WORTH_A_CELL
    comers.sort((a, b) => standing(a) - standing(b))
    letThrough(
      world,
      comers,
      inLinks.filter(({ crowd }) => crowd.ticket?.gate === id),
    )
    const ranks = [0, 0]
    for (const { mover, gate } of comers)
      if (isQueuing(mover.npc)) places.push([mover, { gate, rank: ranks[Number(gate.isForward)]++ }])
  }
  return places
}

/** One who waits backs out of the mouth, closes up where there is room, and otherwise stands. */
export function stepInQueue(mover: Mover, { gate, rank }: PlaceInQueue): void {
  const { npc, wanted, stride } = mover
  const gap = distance(npc, gate.mouth)
  const isAhead = (other: Mover): boolean =>
    distance(mover, other) < SPACING_CELLS && (other.x - mover.x) * wanted.x + (other.y - mover.y) * wanted.y > 0
  // Half a disc about the mouth has room for them all, each with that spacing.
  const own = Math.sqrt(
    (CLEAR_CELLS + 0.3) * (CLEAR_CELLS + 0.3) + (2 * rank * SPACING_CELLS * SPACING_CELLS) / Math.PI,
  )
  if (gap > own && !mover.neighbours.some(isAhead)) return
  const away =
    gap < CLEAR_CELLS ? unit(npc.x - gate.mouth.x - gate.onward.x / 2, npc.y - gate.mouth.y - gate.onward.y / 2) : STILL
  setPoint(wanted, away.x * stride, away.y * stride)
  setPoint(mover.aim, mover.x + wanted.x, mover.y + wanted.y)
  mover.aim.next = npc.trip?.next ?? 0
}
