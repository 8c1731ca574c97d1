import { rgbOf } from '@shared/analysis/overlay/overlay'
import { lookOf } from '@shared/analysis/overlay/terrain-looks'
import { findProblems } from '@shared/analysis/problems/find'
import { sketchTree, type Sketch } from '@shared/model/trees/templates'
import { Navigator } from '@shared/navigation/navigator'
import { afterEach, expect, test } from 'vitest'
import { PatrolPlans } from '../../../electron/worker/patrol-plans'
import { layOutLabels, type Label } from '../../../renderer/canvas/labels'
import { terrainColorer } from '../../../renderer/canvas/map-colors'
import { lanesOf, shiftedAside } from '../../../renderer/canvas/route-lanes'
import { paramSummary } from '../../../renderer/features/trees/node-text'
import { say, setLanguage } from '../../../renderer/session/language'
import { inListOrder, shownName } from '../../../renderer/session/names'
import { TOOLS } from '../../../renderer/tools'
import { blankRows, drawLevel } from '../../support/levels'
import { openSession } from '../../support/session'

afterEach(() => setLanguage('en'))

test('labels never overlap or leave the view, and one that insists is placed before the crowd', () => {
  const label = (index: number, insists = false): Label => ({
    anchors: [{ x: (index * 37) % 300, y: (index * 23) % 200 }],
    lines: index % 3 ? [`Guard ${index}`] : ['Two', 'lines'],
    color: '',
    offset: -20,
    insists,
  })
  const labels = [...Array.from({ length: 40 }, (_, index) => label(index)), label(40, true), label(41, true)]
  const placed = layOutLabels([{ labels, reserved: [] }], { width: 300, height: 200 }, (text) => 6 * text.length)
  expect(placed.slice(0, 2).map((each) => each.label)).toEqual(labels.slice(-2))
  expect(placed.length).toBeGreaterThan(4)
  for (const { box: a } of placed) {
    const over = placed.filter(
      ({ box: b }) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
    )
    expect([over.length, a.x >= 0, a.y >= 0]).toEqual([1, true, true])
  }
})

test('routes along one line get lanes of their own, whichever way they go, and one that only crosses does not', () => {
  const level = drawLevel(blankRows(12, 9), (draft) => {
    const route = (id, ...cells) =>
      draft.put('patrolRoutes', { id, name: id, waypoints: cells.map((cell) => ({ cell })) })
    route('a', [0, 4], [11, 4])
    route('b', [9, 4], [2, 4])
    route('c', [5, 0], [5, 8])
  })
  const plans = []
  Array.from(new PatrolPlans((changed) => plans.push(...changed)).refresh(new Navigator(level)))
  expect(lanesOf(plans)).toEqual([0, 1, 0])
  const line = [0, 5].map((x) => ({ x, y: 0 }))
  expect(shiftedAside(line, 1)).toEqual(shiftedAside(line.toReversed(), 1).toReversed())
  expect(shiftedAside(line, 1).map(({ y }) => y)).toEqual([1, 1])
})

test('the light layer darkens what is unlit, and a lamp lifts the shadow', () => {
  const level = drawLevel(['...'], (draft) => {
    draft.updateSettings({ lightLayerId: 'light' })
    draft.paint('light', (set) => set(1, 0, 255))
  })
  const pixels = new Uint32Array(3)
  terrainColorer(level, false, (key) => (key === 'terrain' ? 1 : 0.4), new Map([[2, 255]]))(0, 3, pixels, 0)
  const [dark, painted, lamplit] = Array.from(pixels, (pixel) => (pixel >> 8) & 255)
  const [, plain] = rgbOf(level.terrains.get('stone')!.color)
  expect(dark).toBeLessThan(0.7 * plain)
  expect(painted).toBeGreaterThanOrEqual(plain)
  expect(lamplit).toBe(painted)
})

test('a terrain is drawn by what it does', () => {
  const { terrains } = drawLevel(['.'])
  const looks = ['mud', 'wall', 'climbable-wall', 'low-wall', 'trap'].map((id) => lookOf(terrains.get(id)!))
  expect(looks).toEqual(['ground', 'wall', 'wall', 'lowWall', 'hazard'])
  expect(lookOf({ ...terrains.get('low-wall')!, flat: true })).toBe('drop')
})

test('the pointer warns before someone is placed where they cannot stand, but not before a door or a prop is', () => {
  const { session } = openSession(['.#=^H'])
  const warnings = (tool: keyof typeof TOOLS) =>
    [0, 1, 2, 3, 4].map((x) => {
      const at = { point: { x: x + 0.5, y: 0.5 }, cell: [x, 0], mapCell: [x, 0], shift: false, control: false }
      const { warning } = TOOLS[tool].hover!(session, at)
      return warning && say(warning)
    })
  for (const tool of ['npc', 'route', 'cover', 'player', 'goal', 'link'] as const)
    expect(warnings(tool), tool).toEqual([
      undefined,
      'Nobody can stand in “wall”',
      'Nobody can stand in “low wall”',
      '“trap” hurts',
      '“climbable wall” needs “climb”',
    ])
  expect([...warnings('door'), ...warnings('prop')].filter(Boolean)).toEqual([])
})

test('lists go by name, with numbers in their order, unless the designer has ordered them', () => {
  const named = ['Guard 6', 'Guard 10', 'guard 1', 'Dog'].map((name, index) => ({ id: `id${index}`, name }))
  expect(inListOrder(named).map(({ name }) => name)).toEqual(['Dog', 'guard 1', 'Guard 6', 'Guard 10'])
  expect(inListOrder(named.map((item, order) => ({ ...item, order })))[0].name).toBe('Guard 6')
})

test('default terrain and layers of an English level are shown in Chinese, and what the designer named is not', () => {
  const { terrains, layers } = drawLevel(['.'])
  setLanguage('zh-CN')
  expect([terrains.get('low-wall')!, layers.get('light')!].map(shownName)).toEqual(['矮墙', '光照'])
  expect(shownName({ ...terrains.get('wall')!, name: 'hedge' })).toBe('hedge')
  expect(shownName({ id: 'wall', name: 'wall' }), 'an object').toBe('wall')
})

test('a problem names a default profile in the window’s language', () => {
  const level = drawLevel(['..#'], (draft) => {
    draft.put('patrolRoutes', { id: 'r', name: 'r', waypoints: [{ cell: [0, 0] }, { cell: [2, 0] }] })
    draft.put('npcs', { id: 'a', name: 'a', cell: [0, 0], routeId: 'r' })
  })
  setLanguage('zh-CN')
  expect(say(findProblems(new Navigator(level)).find(({ code }) => code === 'waypoint-in-wall')!.message)).toContain(
    '步行者',
  )
})

test.each<[Sketch, string]>([
  [['sequence', {}, ['seesPlayer'], ['cooldown', {}, ['alert']], ['chase']], '→ Chase'],
  [['sequence', {}, ['seesPlayer'], ['timeout', {}, ['retry', {}, ['useProp']]]], '→ Use prop'],
  [['parallel', {}, ['chase'], ['alert']], 'all to succeed, 1 to fail'],
])('the branch %j is summed up as “%s”', (sketch, summary) => {
  expect(paramSummary(sketchTree('t', 't', sketch).root, drawLevel(['.']))).toBe(summary)
})
