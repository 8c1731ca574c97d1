import type { Recipe } from '@shared/edit/draft'
import { LIMITS } from '@shared/model/limits'
import { expect, test } from 'vitest'
import { windowApiOf } from '../../../renderer/session/start'
import { isUnsaved } from '../../../renderer/session/stores/document'
import { drawLevel, rowsOf } from '../../support/levels'
import { openSession } from '../../support/session'

const wallAt =
  (x: number): Recipe =>
  (draft) =>
    draft.paint('terrain', (set) => set(x, 0, '#'.charCodeAt(0)))

const tooManyLayers: Recipe = (draft) => {
  wallAt(3)(draft)
  draft.putAll(
    'layers',
    Array.from({ length: LIMITS.layers }, (_, index) => ({ id: `extra${index}`, name: '', color: '#000000' })),
  )
}

test('all that a transaction adds is one undo step', () => {
  const { session, rows } = openSession(['....'])
  const transaction = session.document.begin('edit.paint')
  transaction.add(wallAt(0))
  transaction.add(wallAt(2))
  transaction.commit()
  expect([rows(), session.document.state.undoLabel]).toEqual([['#.#.'], 'edit.paint'])
  session.document.undo()
  expect([rows(), session.document.state.undoLabel]).toEqual([['....'], undefined])
})

test('replacing takes back all that the transaction has done, in the main process too', () => {
  const { session, rows, workingCopy } = openSession(['=...'])
  const transaction = session.document.begin('edit.paint')
  transaction.add(wallAt(0))
  transaction.add(wallAt(1))
  transaction.replace(wallAt(3))
  expect([rows(), rowsOf(workingCopy())]).toEqual([['=..#'], ['=..#']])
})

test('a cancelled transaction leaves the level saved, and what could be redone still can', () => {
  const { session, rows } = openSession(['....'])
  const { document } = session
  document.change('edit.paint', wallAt(0))
  document.undo()
  const transaction = document.begin('edit.paint')
  transaction.add(wallAt(2))
  expect(isUnsaved(document.state)).toBe(true)
  transaction.cancel()
  expect(isUnsaved(document.state)).toBe(false)
  document.redo()
  expect(rows()).toEqual(['#...'])
})

test('an edit that changes nothing makes no undo step, and is not sent', () => {
  const { session, main } = openSession(['#...'])
  session.document.change('edit.paint', wallAt(0))
  const transaction = session.document.begin('edit.paint')
  transaction.add(wallAt(0))
  transaction.commit()
  expect(session.document.state.undoLabel).toBeUndefined()
  expect(main.revise).not.toHaveBeenCalled()
})

test('an edit that breaks a limit is refused whole, with a notice that gives the limit', () => {
  const { session, main, rows, notices } = openSession(['....'])
  expect(session.document.change('edit.add', tooManyLayers)).toBe(false)
  expect([rows(), session.level.layers.size]).toEqual([['....'], 2])
  expect(notices()).toEqual([expect.stringContaining('16')])
  expect(main.revise).not.toHaveBeenCalled()
})

test('a refused addition keeps the transaction so far, and a refused replacement leaves the level as it began', () => {
  const { session, rows, workingCopy } = openSession(['....'])
  const transaction = session.document.begin('edit.paint')
  transaction.add(wallAt(0))
  expect(transaction.add(tooManyLayers)).toBe(false)
  expect(rows()).toEqual(['#...'])
  expect(transaction.replace(tooManyLayers)).toBe(false)
  transaction.commit()
  expect([rows(), rowsOf(workingCopy())]).toEqual([['....'], ['....']])
  expect(session.document.state.undoLabel).toBeUndefined()
})

test('another edit ends an open transaction, which then does nothing', () => {
  const { session, rows } = openSession(['....'])
  const transaction = session.document.begin('edit.paint')
  transaction.add(wallAt(0))
  session.document.change('edit.fill', wallAt(1))
  expect([transaction.add(wallAt(2)), transaction.replace(wallAt(3))]).toEqual([false, false])
  transaction.cancel()
  expect(rows()).toEqual(['##..'])
  session.document.undo()
  expect(rows()).toEqual(['#...'])
  session.document.undo()
  expect(rows()).toEqual(['....'])
})

test('changes with one merge key, as from a slider, are undone together', () => {
  const { session, rows } = openSession(['....'])
  session.document.change('edit.change', wallAt(0), 'first drag')
  session.document.change('edit.change', wallAt(1), 'second drag')
  session.document.change('edit.change', wallAt(2), 'second drag')
  session.document.undo()
  expect(rows()).toEqual(['#...'])
})

test('the main process is sent every revision, with no gap in the numbers', () => {
  const { session, main, use, drag } = openSession(['....'])
  use('brush')
  drag([0, 0], [1, 0])
  session.document.undo()
  expect(main.revise.mock.calls.map(([{ revision }]) => revision)).toEqual([1, 2, 3, 4])
})

test('a reload is declined after a fresh edit, and one that is taken ends the stroke under way', () => {
  const { session, rows } = openSession(['....'])
  const { document, layers } = session
  const file = document.state.file!
  const onDisk = { level: drawLevel(['==..']), revision: 9, state: 'reloaded', file, view: layers.state }
  const transaction = document.begin('edit.paint')
  transaction.add(wallAt(0))
  expect(windowApiOf(session).load(onDisk, 'opened')).toBe(false)
  expect(rows()).toEqual(['#...'])
  expect(windowApiOf(session).load(onDisk)).toBe(true)
  transaction.cancel()
  document.undo()
  expect(rows()).toEqual(['==..'])
})
