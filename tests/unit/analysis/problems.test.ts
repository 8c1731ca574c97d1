import { findProblems, findProblemsInSlices } from '@shared/analysis/problems/find'
import { fixRecipe } from '@shared/analysis/problems/fixes'
import { edit, type Recipe } from '@shared/edit/draft'
import type { Cell } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import { sketchTree } from '@shared/model/trees/templates'
import { Navigator } from '@shared/navigation/navigator'
import { expect, test } from 'vitest'
import { drawLevel } from '../../support/levels'

const ROOMS = [
  '.....#..', //
  '.....#..',
  '.....#..',
]
const problemsOf = (level: Level) => findProblems(new Navigator(level))
const all =
  (...recipes: Recipe[]): Recipe =>
  (draft) =>
    recipes.forEach((recipe) => recipe(draft))
const npc =
  (cell: Cell, more = {}): Recipe =>
  (draft) =>
    draft.put('npcs', { id: 'n', name: 'Ann', cell, treeId: null, ...more })
const cover =
  (cell: Cell, facing: number): Recipe =>
  (draft) =>
    draft.put('coverPoints', { id: 'c', name: 'Crate', cell, facing })
const route =
  (...cells: Cell[]): Recipe =>
  (draft) =>
    draft.put('patrolRoutes', { id: 'r', name: 'Round', waypoints: cells.map((cell) => ({ cell })) })
const link =
  (from: Cell, to: Cell, more = {}): Recipe =>
  (draft) =>
    draft.put('links', { id: 'l', name: 'Vent', from, to, ...more })
const door =
  (cell: Cell): Recipe =>
  (draft) =>
    draft.put('doors', { id: 'd', name: 'Gate', cell, open: false })

test.each<[string, Recipe, string, Cell | null]>([
  ['an NPC in a wall', npc([5, 1]), 'object-in-wall', [5, 1]],
  ['a door in a wall', door([5, 1]), 'object-in-wall', [5, 1]],
  ['cover in a wall', cover([5, 1], 0), 'object-in-wall', [5, 1]],
  ['a waypoint in a wall', route([7, 0], [5, 1]), 'waypoint-in-wall', [5, 1]],
  ['a sealed-off waypoint', route([7, 1], [0, 0], [3, 0]), 'waypoint-unreachable', [7, 1]],
  ['a route with no waypoints', route(), 'route-too-short', null],
  [
    'an NPC cut off from its route',
    all(route([0, 0], [3, 0]), npc([7, 1], { routeId: 'r' })),
    'route-unreachable',
    [7, 1],
  ],
  ['cover that faces away', cover([4, 1], 180), 'cover-shelters-nothing', [4, 1]],
  ['a guard with no cover', npc([0, 1], { treeId: 'guard' }), 'retreat-without-cover', [0, 1]],
  ['a link into a wall', link([0, 0], [5, 1]), 'link-into-wall', [5, 1]],
])('%s is listed at its cell, and its quick fix ends it', (_, recipe, code, cell) => {
  const level = drawLevel(ROOMS, recipe)
  const problems = structuredClone(problemsOf(level))
  expect(problems).toMatchObject([{ code, cell }])
  const after = problemsOf(edit(level, fixRecipe(problems[0].fix!.action)).level)
  expect(after).toEqual([])
})

test('cover beyond a wall is out of reach, and does not count as cover', () => {
  const level = drawLevel(ROOMS, all(npc([0, 1], { treeId: 'guard' }), cover([6, 1], 180)))
  expect(problemsOf(level).map(({ code }) => code)).toEqual(['cover-unreachable', 'retreat-without-cover'])
})

test('a route with one waypoint is a warning at that cell', () => {
  expect(problemsOf(drawLevel(ROOMS, route([1, 1])))).toMatchObject([
    { severity: 'warning', code: 'route-too-short', cell: [1, 1] },
  ])
})

test('a one-way link leaves the way back out of reach', () => {
  const withLink = (bothWays: boolean) =>
    problemsOf(drawLevel(ROOMS, all(route([0, 0], [7, 0]), link([1, 1], [7, 1], { bothWays }))))
  expect(withLink(true)).toEqual([])
  expect(withLink(false)).toMatchObject([{ severity: 'error', code: 'waypoint-unreachable', subject: { waypoint: 0 } }])
})

test('a waypoint behind a closed door is only a warning', () => {
  expect(problemsOf(drawLevel(['...'], all(route([0, 0], [2, 0]), door([1, 0]))))).toMatchObject([
    { severity: 'warning', cell: [2, 0] },
  ])
})

test('reach is judged by the profile of whoever walks the route', () => {
  const walkedBy = (profileId: string) =>
    problemsOf(drawLevel(['.H.'], all(route([0, 0], [2, 0]), npc([0, 0], { routeId: 'r', profileId }))))
  expect(walkedBy('climber')).toEqual([])
  expect(walkedBy('walker')).toMatchObject([{ code: 'waypoint-unreachable', cell: [2, 0] }])
})

test('a goal that the player cannot reach is listed', () => {
  const level = drawLevel(ROOMS, (draft) => {
    draft.put('markers', { id: 'p', name: 'Player', role: 'player', cell: [0, 0] })
    draft.put('markers', { id: 'g', name: 'Goal', role: 'goal', cell: [7, 0] })
  })
  expect(problemsOf(level)).toMatchObject([{ code: 'goal-unreachable', cell: [7, 0] }])
})

test('a broken tree names its node', () => {
  const level = drawLevel(ROOMS, (draft) => draft.put('trees', sketchTree('t', 'Odd', ['selector', {}, ['invert']])))
  expect(problemsOf(level)).toMatchObject([
    { severity: 'error', code: 'broken-tree', subject: { id: 't', nodeId: 'n2' } },
  ])
})

test('the search for problems yields at least once for each object', () => {
  const guards = Array.from({ length: 50 }, (_, index) => ({ id: `n${index}`, name: '', cell: [0, 0] as Cell }))
  expect(
    [...findProblemsInSlices(new Navigator(drawLevel(ROOMS, (draft) => draft.putAll('npcs', guards))))].length,
  ).toBeGreaterThanOrEqual(50)
})
