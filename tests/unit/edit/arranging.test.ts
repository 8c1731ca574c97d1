import { adoptClipping, readClipping, writeClipping } from '@shared/edit/clipping'
import { removeItems, takeDefinitions } from '@shared/edit/definitions'
import { edit } from '@shared/edit/draft'
import { moveFragment, placeFragment, takeFragment, turnFragment } from '@shared/edit/fragment'
import { offsetFor, resizeLevel } from '@shared/edit/resize'
import { rearrangeWaypoints } from '@shared/edit/waypoints'
import { fullMask, wholeMap } from '@shared/grid/mask'
import { toWorld } from '@shared/model/level'
import { allObjects } from '@shared/model/placement'
import { expect, test } from 'vitest'
import { blankRows, drawLevel, rowsOf } from '../../support/levels'

const post = () =>
  drawLevel(['##.', '5..', '...'], (draft) => {
    draft.put('patrolRoutes', { id: 'beat', name: 'Beat', waypoints: [{ cell: [2, 0], facing: 30 }, { cell: [2, 2] }] })
    draft.put('npcs', { id: 'ann', name: 'Ann', cell: [1, 1], facing: 30, routeId: 'beat', startWaypoint: 1 })
    draft.put('scenarios', {
      id: 's',
      name: 's',
      npcHealth: { ann: 5 },
      expectations: [{ type: 'inCoverBy', npcId: 'ann' }, { type: 'neverSeen' }],
    })
  })
const whole = (level) => takeFragment(level, fullMask(wholeMap(level)), [...level.grids.keys()], allObjects(level))!

test.each([
  ['flipAcross', ['.##', '..5', '...'], [0, 0], 150],
  ['flipDown', ['...', '5..', '##.'], [2, 2], 330],
  ['rotateRight', ['.5#', '..#', '...'], [2, 2], 120],
  ['rotateLeft', ['...', '#..', '#5.'], [0, 0], 300],
] as const)('%s carries routes and facings with the cells', (turn, rows, cell, facing) => {
  const before = post()
  const { level } = edit(before, (draft) => placeFragment(draft, turnFragment(before, whole(before), turn)))
  expect(rowsOf(level)).toEqual(rows)
  expect(level.patrolRoutes.get('beat')!.waypoints[0]).toMatchObject({ cell, facing })
  expect(level.npcs.get('ann')!.facing).toBe(facing)
})

test('a paste into another level brings its terrain, and the copied NPC walks the copied route', () => {
  const source = post()
  const clipping = readClipping(writeClipping({ source, fragment: whole(source) }))
  const { level } = edit(drawLevel(blankRows(4, 4)), (draft) =>
    placeFragment(draft, moveFragment(draft.level, adoptClipping(draft, clipping), [9, 9])),
  )
  expect(rowsOf(level)).toEqual(['....', '.##.', '.5..', '....'])
  expect([...level.terrains.values()].find(({ symbol }) => symbol === '5')!.cost).toBe(5)
  const [npc] = level.npcs.values()
  expect(npc.id).not.toBe('ann')
  expect(level.patrolRoutes.get(npc.routeId!)!.waypoints[0].cell).toEqual([3, 1])
})

test('resizing about an anchor keeps what stays at its world position, and deletes what falls off', () => {
  const before = post()
  const size = { width: 5, height: 2 }
  const { level } = edit(before, resizeLevel(size, offsetFor(before, size, [1, 1])))
  expect(rowsOf(level)).toEqual(['..5..', '.....'])
  expect(level.npcs.get('ann')!.cell).toEqual([3, 0])
  expect(toWorld(level, { x: 3, y: 0 })).toEqual(toWorld(before, { x: 1, y: 1 }))
  expect(edit(post(), resizeLevel({ width: 1, height: 1 }, [0, 0])).level.npcs.size).toBe(0)
})

test('deleting what others refer to leaves no dangling reference', () => {
  const without = (table, id) => edit(post(), (draft) => removeItems(draft, table, [id])).level
  expect(without('patrolRoutes', 'beat').npcs.get('ann')).toMatchObject({ routeId: null, startWaypoint: 0 })
  expect(without('trees', 'guard').npcs.get('ann')!.treeId).toBeNull()
  expect(without('layers', 'danger').profiles.get('cautious')!.layerWeights).toEqual({})
  expect(without('npcs', 'ann').scenarios.get('s')).toMatchObject({
    npcHealth: {},
    expectations: [{ type: 'neverSeen' }],
  })
  expect(rowsOf(without('terrains', 'wall'))[0]).toBe('...')
  expect(without('terrains', 'stone').terrains.has('stone')).toBe(true)
})

test('an NPC still starts at the same waypoint after its route is reversed', () => {
  const { level } = edit(post(), (draft) => rearrangeWaypoints(draft, 'beat', (waypoints) => waypoints.toReversed()))
  expect(level.npcs.get('ann')!.startWaypoint).toBe(0)
})

test('a profile taken from another level keeps its id and brings the layer that it weighs', () => {
  const bare = drawLevel(['.'], (draft) => {
    removeItems(draft, 'layers', ['danger'])
    removeItems(draft, 'profiles', ['cautious'])
  })
  const { level } = edit(bare, (draft) => takeDefinitions(draft, post(), [{ table: 'profiles', id: 'cautious' }]))
  expect(level.profiles.get('cautious')!.layerWeights).toEqual({ danger: 300 })
  expect(level.grids.get('danger')).toHaveLength(1)
})
