import { angleOf, directionOf, turnBetween } from '../../grid/angles'
import { cellIndex, centreOf, distance, type Cell, type Point } from '../../grid/cell'
import type { Measure, PlaceTest } from '../../model/definitions/place-choice'
import type { CoverPoint } from '../../model/schema'
import { STRAIGHT } from '../../navigation/route'
import { protects } from '../../perception/cover'
import { hasLineOfSight, isScreened } from '../../perception/sight'
import { LOW_WALL, WALL } from '../../perception/sight-grid'
import { damageAt } from '../world/health'
import { isActive, isCamera, type NpcState } from '../world/state'
import type { World } from '../world/world'

/** Nearer to a threat than this is dangerous, and nearer than that is within its grasp. */
const [DANGER_CELLS, GRASP_CELLS] = [4, 1.5]

export interface Candidate {
  cell: Cell
  cover: CoverPoint | null
}

/** Who is choosing, and against what. */
export interface Chooser {
  world: World
  npc: NpcState
  threat: Point | null
  /** Whether each cell can be seen from the threat, as far as that has been worked out. */
  exposed: Map<number, boolean>
}

export interface Way {
  cost: number
  cells: readonly Cell[]
}

function isExposed({ world, threat, exposed }: Chooser, cell: Cell): boolean {
  const index = cellIndex(world.level, cell)
  if (threat && !exposed.has(index)) exposed.set(index, hasLineOfSight(world.sight, centreOf(cell), threat))
  return exposed.get(index) ?? false
}

/** The cover point's own cell if that has a line of sight, or else one beside it that has: first left, then right. */
export function firingCell(
  { sight, navigator }: World,
  npc: NpcState,
  { cell, facing }: CoverPoint,
  threat: Point,
): Cell | undefined {
  const { x, y } = directionOf(facing)
  const [dx, dy] = Math.abs(x) > Math.abs(y) ? [0, -Math.sign(x)] : [Math.sign(y), 0]
  return [0, 1, -1]
    .map((side): Cell => [cell[0] + side * dx, cell[1] + side * dy])
    .find((each) => navigator.walls(npc.body).isOpen(...each) && hasLineOfSight(sight, centreOf(each), threat))
}

/** Seen from the threat, the angle to the nearest of its team who know of a player, at the places that they have chosen. */
function allyAngle({ world, npc, threat }: Chooser, { cell }: Candidate): number {
  if (!threat) return 0
  const bearingOf = ({ x, y }: Point): number => angleOf(x - threat.x, y - threat.y)
  return world.state.npcs
    .filter(
      (ally) =>
        ally !== npc &&
        isActive(ally) &&
        !isCamera(ally) &&
        ally.authored.team === npc.authored.team &&
        ally.senses.lastKnown,
    )
    .map((ally) =>
      Math.abs(turnBetween(bearingOf(centreOf(cell)), bearingOf(ally.refuge ? centreOf(ally.refuge.cell) : ally))),
    )
    .reduce((least, angle) => Math.min(least, angle), 180)
}

const OF_PLACE = {
  threatDistance: ({ threat }, { cell }) => (threat ? distance(centreOf(cell), threat) : 0),
  lineOfSight: (chooser, { cell, cover }) =>
    Number(
      cover && chooser.threat
        ? firingCell(chooser.world, chooser.npc, cover, chooser.threat) !== undefined
        : isExposed(chooser, cell),
    ),
  shelter: ({ world: { sight }, threat }, { cell, cover }) =>
    Number(
      !threat || (cover ? protects(sight, cover, threat) : isScreened(sight, centreOf(cell), threat, WALL | LOW_WALL)),
    ),
  layer({ world: { level, navigator } }, { cell }, { layerId }) {
    const index = cellIndex(level, cell)
    const lamplight = layerId === level.settings.lightLayerId ? navigator.conditions.lamplight.get(index) : 0
    return Math.min(255, (level.grids.get(layerId ?? '')?.[index] ?? 0) + (lamplight ?? 0))
  },
  allyAngle,
} satisfies Partial<Record<Measure, (chooser: Chooser, candidate: Candidate, test: PlaceTest) => number>>

/** How much nearer than `within`, and than it is at the start, the way comes to the threat. */
function closing({ threat }: Chooser, { cells }: Way, within: number): number {
  if (!threat) return 0
  const start = Math.min(within, distance(centreOf(cells[0]), threat))
  return start - cells.reduce((least, cell) => Math.min(least, distance(centreOf(cell), threat)), start)
}

/** None of these is ever negative. */
const OF_WAY: Record<Exclude<Measure, keyof typeof OF_PLACE>, (chooser: Chooser, way: Way) => number> = {
  routeCost: (_, { cost }) => cost / STRAIGHT,
  damage: ({ world }, { cells }) => cells.reduce((sum, cell, step) => sum + (step > 0 ? damageAt(world, cell) : 0), 0),
  exposure: (chooser, { cells }) => cells.filter((cell, step) => step > 0 && isExposed(chooser, cell)).length,
  approach: (chooser, way) => closing(chooser, way, DANGER_CELLS),
  passing: (chooser, way) => Number(closing(chooser, way, GRASP_CELLS) > 0),
}

export const needsWay = (measure: Measure): measure is keyof typeof OF_WAY => measure in OF_WAY

/** `way` is asked for only by the measures that need it, since it takes a search. */
export function measureOf(chooser: Chooser, candidate: Candidate, test: PlaceTest, way: () => Way): number {
  const { measure } = test
  return needsWay(measure) ? OF_WAY[measure](chooser, way()) : OF_PLACE[measure](chooser, candidate, test)
}
