import { gridOf } from '@shared/model/level'
import { expect, test } from 'vitest'
import { blankRows, rowsOf } from '../../support/levels'
import { openSession } from '../../support/session'

test('a fast stroke leaves no gaps, and is undone and redone in one step', () => {
  const { session, use, drag, rows, workingCopy } = openSession(blankRows(5, 3))
  use('brush')
  drag([0, 0], [4, 0], [4, 2])
  expect(rows()).toEqual(['#####', '....#', '....#'])
  expect(rowsOf(workingCopy())).toEqual(['#####', '....#', '....#'])
  session.document.undo()
  expect(rows()).toEqual(['.....', '.....', '.....'])
  expect(session.document.state.undoLabel).toBeUndefined()
  session.document.redo()
  expect(rows()).toEqual(['#####', '....#', '....#'])
})

test('a stroke shows before the button is lifted, and Escape takes it back', () => {
  const { session, use, hold, escape, release, rows, workingCopy } = openSession(['..=..'])
  use('brush')
  hold([0, 0], [3, 0])
  expect(rows()).toEqual(['####.'])
  escape()
  release([3, 0])
  expect(rows()).toEqual(['..=..'])
  expect(rowsOf(workingCopy())).toEqual(['..=..'])
  expect(session.document.state.undoLabel).toBeUndefined()
})

test('a Shift-click draws a line from where the last stroke ended', () => {
  const { use, click, withShift, rows } = openSession(blankRows(4, 3))
  use('brush')
  click([0, 0])
  withShift(() => click([2, 2]))
  expect(rows()).toEqual(['#...', '.#..', '..#.'])
})

test('the eraser lays floor, as wide as the brush', () => {
  const { session, use, click, rows } = openSession(['#####', '#####', '#####', '#####'])
  use('eraser')
  session.tools.setState({ brushSize: 3, brushShape: 'square' })
  click([1, 1])
  expect(rows()).toEqual(['...##', '...##', '...##', '#####'])
})

test('a brush that adds cost does so once in a stroke, however often it crosses a cell', () => {
  const { session, drag } = openSession(['...'])
  session.tools.choosePaint({ grid: 'danger', costValue: 100 })
  session.tools.setState({ costMode: 'add' })
  drag([0, 0], [2, 0], [0, 0])
  expect([...gridOf(session.level, 'danger')]).toEqual([100, 100, 100])
  drag([1, 0], [2, 0])
  drag([2, 0])
  expect([...gridOf(session.level, 'danger')]).toEqual([100, 200, 255])
})

test('a locked layer is not painted, and a notice names it', () => {
  const { session, use, drag, rows, notices } = openSession(['...'])
  session.layers.toggle('locked', 'terrain')
  use('brush')
  drag([0, 0], [2, 0])
  expect(rows()).toEqual(['...'])
  expect(notices()).toEqual([expect.stringContaining('Terrain')])
})

test('paint stays inside the selected cells', () => {
  const { use, drag, rows } = openSession(blankRows(5, 2))
  drag([1, 0], [3, 1])
  use('brush')
  drag([2, 0], [4, 0], [0, 0])
  expect(rows()).toEqual(['.###.', '.....'])
})

test('a shape that is dragged smaller gives back what it had covered', () => {
  const { session, use, drag, rows } = openSession(['....', '...=', '..^.'])
  use('rectangle')
  drag([0, 0], [3, 2], [1, 1])
  expect(rows()).toEqual(['##..', '##.=', '..^.'])
  session.document.undo()
  expect(rows()).toEqual(['....', '...=', '..^.'])
})

test('Shift makes a rectangle square, and keeps a line level', () => {
  const { use, drag, withShift, rows } = openSession(blankRows(6, 4))
  use('rectangle')
  withShift(() => drag([0, 0], [5, 1]))
  use('line')
  withShift(() => drag([0, 3], [5, 2]))
  expect(rows()).toEqual(['##....', '##....', '......', '######'])
})

test('an ellipse leaves the corners of its box, and its inside too unless it is filled', () => {
  const { session, use, drag, rows } = openSession(blankRows(5, 5))
  use('ellipse')
  session.tools.setState({ isFilled: false })
  drag([0, 0], [4, 4])
  expect(rows()).toEqual(['.###.', '#...#', '#...#', '#...#', '.###.'])
})

test('a room is walled round and cleared inside', () => {
  const { use, drag, rows } = openSession(['=====', '=====', '====='])
  use('room')
  drag([0, 0], [3, 2])
  expect(rows()).toEqual(['####=', '#..#=', '####='])
})

test('fill stops at other terrain, and does not leak through a corner', () => {
  const { use, click, rows } = openSession(['..=..', '.=...', '=....'])
  use('fill')
  click([0, 0])
  expect(rows()).toEqual(['##=..', '#=...', '=....'])
})

test('fill takes account of a wall that was painted since it last flooded the area', () => {
  const { session, use, click, rows } = openSession(['.....'])
  use('fill')
  click([0, 0])
  session.document.undo()
  use('brush')
  click([2, 0])
  use('fill')
  click([0, 0])
  expect(rows()).toEqual(['###..'])
})

test('the picker takes up the terrain under it, and hands over to the brush', () => {
  const { use, click, rows } = openSession(['^..'])
  use('picker')
  click([0, 0])
  click([2, 0])
  expect(rows()).toEqual(['^.^'])
})
