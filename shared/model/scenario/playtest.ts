import { z } from 'zod'
import type { Cell, Point } from '../../grid/cell'
import * as field from '../fields/declare'
import { LIMITS } from '../limits'
import { degrees, id, name, real, record, seconds, storedCell, whole } from '../schema/parts'
import { eventSchema, gait } from './events'

const at = seconds
const player = whole(1, LIMITS.players)
const point = { x: real(-1e6, 1e6), y: real(-1e6, 1e6) }
const pose = { npcId: id, ...point, facing: real(0, 360).nullable() }

export const arrivalSchema = z.object({
  npcId: id,
  name,
  typeId: id,
  cell: storedCell,
  facing: degrees,
  routeId: id.nullable(),
  tags: field.tags.schema,
})
export type Arrival = z.infer<typeof arrivalSchema>

/** What only a game can do. What each does is in `simulation/scenario/inputs.ts`. */
const gameInputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('raise'), at, player, cell: storedCell.nullable(), event: eventSchema }),
  z.object({ type: z.literal('place'), at, player, ...point, gait: gait.schema }),
  z.object({ type: z.literal('head'), at, player, ...point }),
  z.object({ type: z.literal('leave'), at, player }),
  z.object({ type: z.literal('spawn'), at, arrival: arrivalSchema }),
  z.object({ type: z.literal('remove'), at, npcId: id }),
  z.object({ type: z.literal('teleport'), at, ...pose }),
  z.object({ type: z.literal('report'), at, ...pose }),
  z.object({ type: z.literal('npcHealth'), at, npcId: id, health: real(0, 100) }),
  z.object({ type: z.literal('playerHealth'), at, player, health: real(0, 100) }),
])
export type GameInput = z.infer<typeof gameInputSchema>
export type Input = GameInput | z.infer<typeof eventSchema>

/** From this tick on, the game's code answers so for the `nth` use of that own node in the NPC's tree. */
const answerSchema = z.object({
  tick: z.int().min(0),
  npcId: id,
  ownId: id,
  nth: z.int().min(0),
  status: z.enum(['success', 'failure', 'running']),
})
export type Answer = z.infer<typeof answerSchema>

export const playtestSchema = record({
  /** The level's `corner` when the playtest was taken in, by which it follows a resizing of the map. */
  corner: storedCell.default([0, 0]),
  /** Where each player began, in order of number. */
  players: z.array(z.object(point)).max(LIMITS.players),
  inputs: z.array(gameInputSchema).max(LIMITS.inputs),
  answers: z.array(answerSchema).max(LIMITS.inputs),
  /** How long the game ran, at 20 ticks a second. The scenario may be given another length. */
  ticks: whole(0, 20 * LIMITS.seconds).default(0),
  /** The game's trace hash on its last tick. */
  hash: z.string().max(16),
})
export type Playtest = z.infer<typeof playtestSchema>

export const PLAYTEST_FORMAT = { format: 'picket-playtest', formatVersion: 1 } as const

/** What a game writes. */
export type PlaytestFile = typeof PLAYTEST_FORMAT &
  Pick<Playtest, 'players' | 'inputs' | 'answers' | 'ticks' | 'hash'> & { level: string; seed: number }

/** The playtest in the cells that the level has now. */
export function inPlaceFor({ settings: { corner } }: { settings: { corner: Cell } }, playtest: Playtest): Playtest {
  const [dx, dy] = [playtest.corner[0] - corner[0], playtest.corner[1] - corner[1]]
  if (dx === 0 && dy === 0) return playtest
  const moved = <T extends Point>(place: T): T => ({ ...place, x: place.x + dx, y: place.y + dy })
  const movedCell = <T extends object>(item: T): T =>
    'cell' in item && Array.isArray(item.cell) ? { ...item, cell: [item.cell[0] + dx, item.cell[1] + dy] } : item
  const inputs = playtest.inputs.map((input) => {
    if (input.type === 'raise') return { ...movedCell(input), event: movedCell(input.event) }
    if (input.type === 'spawn') return { ...input, arrival: movedCell(input.arrival) }
    return 'x' in input && input.type !== 'head' ? moved(input) : input
  })
  return { ...playtest, corner, players: playtest.players.map(moved), inputs }
}
