import type { Cell } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import { expect, test } from 'vitest'
import { blankRows } from '../../support/levels'
import { openSession } from '../../support/session'

const waypointsOf = ({ patrolRoutes }: Level) =>
  Array.from(patrolRoutes.values(), ({ waypoints }) => waypoints.map(({ cell }) => cell.join()).join(' '))

test('a press places an NPC and selects it, and the drag turns it in the same undo step', () => {
  const { session, use, drag } = openSession(blankRows(8, 8))
  use('npc')
  drag([2, 2], [5, 2], [2, 5])
  expect(session.selection.sole('npcs')).toMatchObject({ name: 'Guard 1', cell: [2, 2], facing: 90 })
  expect(session.level.npcs.size).toBe(1)
  session.document.undo()
  expect(session.level.npcs.size).toBe(0)
  expect(session.selection.state.items).toEqual([])
})

test.each([
  ['loop', 225],
  ['backAndForth', 270],
] as const)('an NPC on the last waypoint of a %s route faces where it will go', (mode, facing) => {
  const waypoints = [{ cell: [1, 1] }, { cell: [5, 1] }, { cell: [5, 5] }] satisfies { cell: Cell }[]
  const { session, use, click } = openSession(blankRows(8, 8), (draft) =>
    draft.put('patrolRoutes', { id: 'round', name: 'Round', mode, waypoints }),
  )
  use('npc')
  click([5, 5])
  expect(session.selection.sole('npcs')).toMatchObject({ routeId: 'round', facing })
})

test('nothing is placed off the map, on a locked layer, or by a drag that is cancelled', () => {
  const { session, use, click, hold, escape } = openSession(blankRows(8, 8))
  use('cover')
  click([-2, 3])
  hold([2, 2], [4, 2])
  escape()
  session.layers.toggle('locked', 'coverPoints')
  click([5, 5])
  expect(session.level.coverPoints.size).toBe(0)
  expect(session.document.state.undoLabel).toBeUndefined()
})

test('a press on an object of the same kind picks it up, and places no second one', () => {
  const { session, use, click, drag } = openSession(blankRows(8, 8))
  use('cover')
  click([2, 2])
  drag([2, 2], [5, 6])
  expect([...session.level.coverPoints.values()]).toMatchObject([{ cell: [5, 6] }])
})

test('a cover point faces the wall beside it', () => {
  const { session, use, click } = openSession(['...', '#..', '...'])
  use('cover')
  click([1, 1])
  expect(session.selection.sole('coverPoints')?.facing).toBe(180)
})

test('a door is as wide as its drag when it is let go, and cuts just that doorway', () => {
  const { session, use, drag, rows } = openSession(['....', '####', '....'])
  use('door')
  drag([1, 1], [3, 1], [2, 2])
  expect(rows()).toEqual(['....', '#..#', '....'])
  expect(session.selection.sole('doors')).toMatchObject({ cell: [1, 1], width: 2, height: 1 })
})

test('a zone spans its drag in any direction, and a link joins the ends of its own', () => {
  const { session, use, drag } = openSession(blankRows(8, 8))
  use('zone')
  drag([5, 4], [2, 3])
  expect(session.selection.sole('zones')).toMatchObject({ cell: [2, 3], width: 4, height: 2 })
  use('link')
  drag([0, 0], [7, 1])
  expect(session.selection.sole('links')).toMatchObject({ from: [0, 0], to: [7, 1] })
})

test('the player tool moves the one player, and leaves an NPC selected', () => {
  const { session, use, click } = openSession(blankRows(8, 8))
  use('player')
  click([1, 1])
  use('npc')
  click([4, 4])
  use('player')
  click([6, 1])
  expect([...session.level.markers.values()]).toMatchObject([{ role: 'player', cell: [6, 1] }])
  expect(session.selection.sole('npcs')?.cell).toEqual([4, 4])
})

test('each click adds a waypoint as its own undo step, and choosing the tool again starts another route', async () => {
  const { session, run, click } = openSession(blankRows(8, 8))
  await run('tool.route')
  click([1, 1])
  click([6, 1])
  click([6, 6])
  session.document.undo()
  expect(waypointsOf(session.level)).toEqual(['1,1 6,1'])
  await run('tool.route')
  click([1, 5])
  expect(waypointsOf(session.level)).toEqual(['1,1 6,1', '1,5'])
})

test('a new route goes to the selected NPC, and an NPC placed by a route starts at its nearest waypoint', () => {
  const { session, use, click } = openSession(blankRows(8, 8), (draft) =>
    draft.put('npcs', { id: 'first', name: '', cell: [0, 0] }),
  )
  click([0, 0])
  use('route')
  click([1, 3])
  click([6, 3])
  use('npc')
  click([5, 5])
  const [routeId] = session.level.patrolRoutes.keys()
  expect([...session.level.npcs.values()]).toMatchObject([
    { id: 'first', routeId, startWaypoint: 0 },
    { routeId, startWaypoint: 1 },
  ])
})

test('the route tool drags a waypoint that is there already', () => {
  const { session, use, click, drag } = openSession(blankRows(8, 8))
  use('route')
  click([1, 1])
  click([6, 1])
  drag([1, 1], [2, 4])
  expect(waypointsOf(session.level)).toEqual(['2,4 6,1'])
  expect(session.selection.state.waypoint).toBe(0)
})

test('the drive tool acts on the run, and leaves the level alone', () => {
  const { session, liveWorker, use, click } = openSession(blankRows(8, 8))
  use('drive')
  session.tools.setState({ playAction: 'noise' })
  click([3, 4])
  expect(liveWorker.inject.mock.calls).toMatchObject([[{ type: 'noise', cell: [3, 4] }]])
  expect(session.document.state.revision).toBe(0)
})
