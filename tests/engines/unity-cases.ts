// Questions for the C# core, one a line, each with the editor's answer. Both are in the `unity` export's axes.
import { flattenTree } from '@shared/behavior/flat-tree'
import { TreeRun, type Leaves } from '@shared/behavior/interpreter'
import { newTreeState } from '@shared/behavior/tree-state'
import { edit } from '@shared/edit/draft'
import { cellIndex, centreOf, type Cell, type Point } from '@shared/grid/cell'
import { byId, emptyTables, makeItem, TABLES, TERRAIN_GRID, terrainCode, type Level } from '@shared/model/level'
import type { Tree, TreeNode } from '@shared/model/schema'
import { Navigator } from '@shared/navigation/navigator'
import { canWalkTo, fleeCell, protects } from '@shared/perception/cover'
import { canSee, hasLineOfSight } from '@shared/perception/sight'
import { SightGrid } from '@shared/perception/sight-grid'
import type { Dice } from '../support/navigation-levels'

export type Case = [question: string, answer: string]

export function randomTree(roll: Dice, id: string): Tree {
  let count = 0
  const grow = (depth: number): TreeNode => {
    const node = (type: string, params: TreeNode['params'], children: number): TreeNode => ({
      id: `n${count++}`,
      type,
      name: '',
      params,
      children: Array.from({ length: children }, () => grow(depth + 1)),
    })
    if (depth > 3 || (depth > 0 && roll.below(4) === 0)) return node('wait', {}, 0)
    const type = roll.of([
      'sequence',
      'selector',
      'sequence',
      'selector',
      'parallel',
      'invert',
      'succeed',
      'fail',
      'repeat',
      'retry',
      'timeout',
      'cooldown',
    ])
    const params = {
      memory: roll.below(2) === 0,
      successes: roll.below(3),
      failures: roll.below(3),
      times: roll.below(4),
      seconds: roll.below(12) / 40,
    }
    return node(type, params, ['sequence', 'selector', 'parallel'].includes(type) ? 2 + roll.below(3) : 1)
  }
  return { id, name: id, root: grow(0) }
}

/** The leaves answer from a script, and every tick and halt of one is logged. */
function treeCase(source: Tree, roll: Dice): Case {
  const script = Array.from({ length: 97 }, () => roll.of('sfrr')).join('')
  const statuses = { s: 'success', f: 'failure', r: 'running' } as const
  const log: string[] = []
  let asked = 0
  const leaves: Leaves = {
    bound: (node) => node,
    tick(node, isStart) {
      log.push(`${isStart ? '+' : '='}${node.id}`)
      return statuses[script[asked++ % script.length] as keyof typeof statuses]
    },
    halt: (node) => void log.push(`-${node.id}`),
  }
  const tree = flattenTree(emptyTables(TABLES), source)
  const state = newTreeState(tree)
  for (let now = 0; now < 60; now++) log.push(new TreeRun(tree, state, leaves, now).tick())
  return [`tree ${source.id} ${script}`, log.join(' ')]
}

/** Changes the level as it goes. */
export function casesFor(level: Level, roll: Dice): Case[] {
  const navigator = new Navigator(level)
  const cell = ([x, y]: Cell) => `${x},${level.height - 1 - y}`
  const point = ({ x, y }: Point) => `${x},${level.height - y}`
  // Eighths are exact in both axes, and often lie on an edge or a corner.
  const anyPoint = (near: Cell): Point => {
    const [x, y] = [level.width, level.height].map((side, axis) =>
      Math.min(side - 1, Math.max(0, near[axis] + roll.below(13) - 6)),
    )
    return roll.below(2) ? centreOf([x, y]) : { x: x + roll.below(8) / 8, y: y + roll.below(8) / 8 }
  }

  const routeCase = (profile: string, from: Cell, to: Cell): Case => {
    const { route, points } = navigator.path(profile, from, to)
    const steps = route.cells.map((at, index) => {
      const link = level.links.get(route.links.find(({ step }) => step === index - 1)?.id ?? '')
      const terrain = navigator.terrainAt(cellIndex(level, at))
      return `${cell(at)}:${terrain.id}:${link?.ability || terrain.ability}:${link?.id ?? ''}`
    })
    return [
      `route ${profile} ${cell(from)} ${cell(to)}`,
      `${route.status} ${route.cost} ${steps.join(' ')} / ${points.map(cell).join(' ')}`,
    ]
  }

  const change = (): Case => {
    const [at, terrain] = [roll.cell(level), roll.of(byId(level.terrains))]
    const { conditions } = navigator
    const kind = roll.below(4)
    if (kind === 0) {
      navigator.setConditions({
        ...conditions,
        closedDoors: new Set([...conditions.closedDoors, cellIndex(level, at)]),
      })
      return [`close ${cell(at)}`, '']
    }
    if (kind === 1) {
      navigator.setConditions({
        ...conditions,
        addedCost: new Map([...conditions.addedCost, [cellIndex(level, at), 20]]),
      })
      return [`hazard ${cell(at)} 20`, '']
    }
    if (kind === 2 && level.links.size > 0) {
      const { id } = roll.of(byId(level.links))
      navigator.setConditions({ ...conditions, disabledLinks: new Set([...conditions.disabledLinks, id]) })
      return [`disable ${id}`, '']
    }
    const edited = edit(navigator.level, (draft) =>
      draft.paint(TERRAIN_GRID, (set) => set(...at, terrainCode(terrain))),
    )
    navigator.update(edited.level, edited.patch, conditions)
    return [`paint ${cell(at)} ${terrain.id}`, '']
  }

  const cases: Case[] = [['costs', 'true'], ...byId(level.trees).map((tree) => treeCase(tree, roll))]
  const eyes = makeItem('npcs', { id: 'eyes', name: '', cell: [0, 0], sightRange: 5, loseSightRange: 7, nearRange: 1 })
  for (let round = 0; round < 60; round++) {
    if (round % 4 === 3) cases.push(change())
    const [profile, from] = [roll.of(byId(level.profiles)).id, roll.cell(level)]
    const sight = new SightGrid(navigator.level, navigator.conditions)
    const router = navigator.router(profile)
    const [a, b, facing, crouching, tracking] = [
      anyPoint(from),
      anyPoint(from),
      15 * roll.below(24),
      roll.below(2),
      roll.below(2),
    ]
    const [cover = 'none'] = byId(level.coverPoints)
      .filter((each) => protects(sight, each, b) && canWalkTo(router, from, each.cell))
      .sort((x, y) => router.cached(from, x.cell).route.cost - router.cached(from, y.cell).route.cost)
      .map(({ id }) => id)
    const sees = canSee(sight, { ...a, facing }, eyes, b, crouching === 1, tracking === 1)
    cases.push(
      routeCase(profile, from, roll.cell(level)),
      [
        `sight ${point(a)} ${point(b)} ${facing + 90} ${crouching} ${tracking}`,
        `${hasLineOfSight(sight, a, b)} ${sees}`,
      ],
      [`cover ${profile} ${cell(from)} ${point(b)}`, `${cover} ${cell(fleeCell(router.grid, from, b))}`],
    )
  }
  return cases
}
