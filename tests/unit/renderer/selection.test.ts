import type { Recipe } from '@shared/edit/draft'
import { resizeLevel } from '@shared/edit/resize'
import { expect, test } from 'vitest'
import type { Session } from '../../../renderer/session/session'
import { blankRows } from '../../support/levels'
import { openSession } from '../../support/session'

const twoGuards: Recipe = (draft) =>
  draft.putAll('npcs', [
    { id: 'west', name: '', cell: [1, 1] },
    { id: 'east', name: '', cell: [6, 4] },
  ])
const selectedIds = ({ selection }: Session) => selection.state.items.map(({ id }) => id)
const guardCells = ({ level }: Session) => Array.from(level.npcs.values(), ({ cell }) => cell.join())

test('a click selects an object, Shift adds or removes one, and a click on the floor selects nothing', () => {
  const { session, click, withShift } = openSession(blankRows(10, 8), twoGuards)
  click([1, 1])
  expect(selectedIds(session)).toEqual(['west'])
  withShift(() => click([6, 4]))
  expect(selectedIds(session)).toEqual(['west', 'east'])
  withShift(() => click([1, 1]))
  expect(selectedIds(session)).toEqual(['east'])
  click([3, 6])
  expect(selectedIds(session)).toEqual([])
  expect(session.document.state.undoLabel).toBeUndefined()
})

test('a box selects its cells and the objects inside it, unless their layer is locked', () => {
  const { session, click, drag } = openSession(blankRows(10, 8), twoGuards)
  drag([0, 0], [3, 2])
  expect(selectedIds(session)).toEqual(['west'])
  expect(session.selection.state.cells).toMatchObject({ x: 0, y: 0, width: 4, height: 3 })
  click([9, 7])
  session.layers.toggle('locked', 'npcs')
  drag([0, 0], [3, 2])
  expect(selectedIds(session)).toEqual([])
})

test('a second click on a stack selects the next one down', () => {
  const { session, click } = openSession(blankRows(10, 8), (draft) => {
    twoGuards(draft)
    draft.put('coverPoints', { id: 'crate', name: '', cell: [1, 1] })
  })
  const afterClick = () => {
    click([1, 1])
    return selectedIds(session)
  }
  expect([afterClick(), afterClick(), afterClick()]).toEqual([['west'], ['crate'], ['west']])
})

test('dragging one of several selected objects moves them all, in one undo step', () => {
  const { session, click, drag, withShift } = openSession(blankRows(10, 8), twoGuards)
  click([1, 1])
  withShift(() => click([6, 4]))
  drag([1, 1], [2, 1], [3, 2])
  expect(guardCells(session)).toEqual(['3,2', '8,5'])
  session.document.undo()
  expect(guardCells(session)).toEqual(['1,1', '6,4'])
})

test('dragged cells leave floor behind, spare what they pass over, and give back what they covered', async () => {
  const { run, drag, rows } = openSession(['##.=.^..'])
  drag([0, 0], [1, 0])
  drag([0, 0], [2, 0], [4, 0])
  expect(rows()).toEqual(['...=##..'])
  await run('nudgeRight')
  await run('nudgeRight')
  expect(rows()).toEqual(['...=.^##'])
})

test('Escape during a drag puts back both the cells and the selection', () => {
  const { session, drag, hold, escape, rows } = openSession(['##..=.'])
  drag([0, 0], [1, 0])
  hold([0, 0], [3, 0])
  expect(rows()).toEqual(['...##.'])
  escape()
  expect(rows()).toEqual(['##..=.'])
  expect(session.selection.state.cells).toMatchObject({ x: 0, width: 2 })
})

test('the handle at the end of its sight sets how far an NPC sees', () => {
  const { session, click, drag } = openSession(blankRows(12, 8), (draft) =>
    draft.put('npcs', { id: 'guard', name: '', cell: [1, 4], facing: 0, sightRange: 5, loseSightRange: 7 }),
  )
  click([1, 4])
  drag([6, 4], [9, 4])
  expect(session.level.npcs.get('guard')).toMatchObject({ cell: [1, 4], sightRange: 8, loseSightRange: 10 })
})

test('what the wand selects is cut, and pasted with its middle under the pointer', async () => {
  const { session, use, click, run, rows } = openSession(['###.....'])
  use('wand')
  click([0, 0])
  await run('cut')
  expect(rows()).toEqual(['........'])
  session.pointer.setState({ point: { x: 5.5, y: 0.5 } })
  await run('paste')
  expect(rows()).toEqual(['....###.'])
})

test('the selection lets go of a deleted object, a deleted waypoint, and the cells of a resized map', () => {
  const { session, drag } = openSession(blankRows(10, 8), (draft) => {
    twoGuards(draft)
    draft.put('patrolRoutes', { id: 'round', name: '', waypoints: [{ cell: [8, 7] }, { cell: [9, 7] }] })
  })
  const { document, selection } = session
  drag([0, 0], [7, 5])
  document.change('edit.delete', (draft) => draft.remove('npcs', 'west'))
  expect(selectedIds(session)).toEqual(['east'])
  expect(selection.state.cells).not.toBeNull()
  document.change('edit.resize', resizeLevel({ width: 12, height: 8 }, [0, 0]))
  expect(selection.state.cells).toBeNull()

  selection.selectItem('patrolRoutes', 'round', 1)
  document.change('edit.delete', (draft) =>
    draft.put('patrolRoutes', { id: 'round', name: '', waypoints: [{ cell: [8, 7] }] }),
  )
  expect(selection.state).toMatchObject({ items: [{ id: 'round' }], waypoint: null })
})

test('a tree node is deselected when its panel is closed, so that Delete cannot act on it unseen', () => {
  const { app, selection, level } = openSession(['.']).session
  app.showTab('tree')
  selection.selectNode('guard', level.trees.get('guard')!.root.id)
  app.setPreferences({ showGrid: false })
  expect(selection.state.node).not.toBeNull()
  app.showTab('problems')
  expect(selection.state.node).toBeNull()
})
