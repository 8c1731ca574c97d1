import { cellIndex, centreOf, distance, sameCell, type Point } from '../../grid/cell'
import type { CostGrid } from '../../navigation/cost-grid'
import type { Path } from '../../navigation/route'
import type { Trip } from './state'

/** A stretch of a path that takes one at a time: a link, or a gap or passage that is one cell wide. */
export interface Gate {
  /** The same from either side, which `isForward` tells apart. */
  id: number
  isForward: boolean
  mouth: Point
  exit: Point
  /** The direction in which one leaves it. It is zero for a link. */
  onward: Point
  /** The index of the path's first point that is not before the gate's end. */
  point: number
}

/** A path outlasts changes to the walls beside it, which its gates do not. */
const known = new WeakMap<Path, { grid: CostGrid; revision: number; gates: Gate[] }>()

function findGates(grid: CostGrid, { route: { cells, links }, points }: Path): Gate[] {
  const gates: Gate[] = []
  const isLinked = (step: number): boolean => links.some((link) => link.step === step)
  const isNarrow = (step: number): boolean => {
    if (step + 1 >= cells.length || isLinked(step) || isLinked(step - 1)) return false
    const [x, y] = cells[step]
    if (grid.moves[cellIndex(grid, cells[step])] === 255) return false
    const [across, down] = [
      [-1, 1].filter((dx) => grid.isOpen(x + dx, y)),
      [-1, 1].filter((dy) => grid.isOpen(x, y + dy)),
    ]
    const isBend = across.length === 1 && down.length === 1 && !grid.isOpen(x + across[0], y + down[0])
    return across.length === 0 || down.length === 0 || isBend
  }
  for (let step = 0, point = 0; step + 1 < cells.length; step++) {
    const first = step
    const isLink = isLinked(step)
    const isGate = isLink || isNarrow(step)
    while (isGate && !isLink && isNarrow(step + 1)) step++
    for (let passed = first; passed < step; passed++) if (sameCell(cells[passed], points[point])) point++
    if (isGate && (isLink || first > 0)) {
      const [mouth, exit, after] = [cells[first], cells[isLink ? step + 1 : step], cells[step + 1]]
      const [a, b] = [cellIndex(grid, mouth), cellIndex(grid, exit)]
      const isForward = a === b ? cellIndex(grid, after) > b : a < b
      const onward = { x: after[0] - exit[0], y: after[1] - exit[1] }
      gates.push({
        id: Math.min(a, b) * grid.costs.length + Math.max(a, b),
        isForward,
        mouth: centreOf(mouth),
        exit: centreOf(exit),
        onward,
        point: point + Number(isLink),
      })
    }
    if (sameCell(cells[step], points[point])) point++
  }
  return gates
}

export function gatesOn(grid: CostGrid, path: Path): readonly Gate[] {
  let found = known.get(path)
  if (found?.grid !== grid || found.revision !== grid.revision)
    known.set(path, (found = { grid, revision: grid.revision, gates: findGates(grid, path) }))
  return found.gates
}

/** The next gate on the trip, if its mouth is within so many cells, or it is being passed. */
export function gateAhead(grid: CostGrid, agent: Point, { path, next }: Trip, cells: number): Gate | undefined {
  const gates = gatesOn(grid, path)
  if (gates.length === 0) return undefined
  const gate = gates.find(({ point, exit, onward }) => {
    const beyond = (agent.x - exit.x) * onward.x + (agent.y - exit.y) * onward.y
    return next < point || (next === point && beyond <= 0.5)
  })
  if (!gate || next === gate.point)
    return gate && Math.min(distance(agent, gate.mouth), distance(agent, gate.exit)) <= cells ? gate : undefined
  // Along the path, as the mouth may be just behind a wall.
  let left = cells
  let from = agent
  for (let index = next; index < gate.point - 1 && left >= 0; index++) {
    left -= distance(from, (from = centreOf(path.points[index])))
  }
  return distance(from, gate.mouth) <= left || distance(agent, gate.mouth) < 1 ? gate : undefined
}
