import { edit, type Recipe } from '@shared/edit/draft'
import { cloneLevel } from '@shared/model/level'
import { expect, test } from 'vitest'
import { isUnsaved } from '../../../renderer/session/stores/document'
import { gathered, setType, watchedHall } from '../../support/projects'
import { openSession } from '../../support/session'

function openInProject() {
  const [level, other] = gathered(watchedHall(), watchedHall()).levels
  const { session, main } = openSession(['.'])
  main.revise.mockReset()
  const { document } = session
  document.load({ ...document.state, level, state: 'opened', file: document.state.file!, view: session.layers.state })
  const elsewhere = (recipe: Recipe) => edit(cloneLevel(other), recipe).level.project!.shared
  return { document, elsewhere, sentry: () => document.level.npcs.get('sentry')! }
}

test('another window’s edit shows at once, is no undo step, and leaves nothing unsaved', () => {
  const { document, elsewhere, sentry } = openInProject()
  document.followProject(elsewhere(setType('guard', { speed: 7 })), 0)
  expect([sentry().speed, document.state.undoLabel, isUnsaved(document.state)]).toEqual([7, undefined, false])
})

test('a version of the project that lacks this window’s last edit does not take it back', () => {
  const { document, elsewhere, sentry } = openInProject()
  document.change('edit.add', setType('guard', { sightRange: 20 }))
  document.followProject(elsewhere(setType('guard', { speed: 7 })), 0)
  expect(sentry().sightRange).toBe(20)
})

test('another window’s edit waits for the end of a drag, which is still one step', () => {
  const { document, elsewhere, sentry } = openInProject()
  const drag = document.begin('edit.add')
  drag.replace((draft) => draft.update('npcs', 'sentry', { cell: [2, 2] }))
  document.followProject(elsewhere(setType('guard', { speed: 7 })), 0)
  drag.replace((draft) => draft.update('npcs', 'sentry', { cell: [3, 2] }))
  drag.commit()
  expect(sentry()).toMatchObject({ cell: [3, 2], speed: 7, overrides: [] })
  document.undo()
  expect(sentry()).toMatchObject({ cell: [1, 2], speed: 7, overrides: [] })
})

test('a stroke cannot be redone on a layer that another window has deleted', () => {
  const { document, elsewhere } = openInProject()
  document.change('edit.add', (draft) => draft.paint('light', (set) => set(1, 1, 9)))
  document.undo()
  document.followProject(
    elsewhere((draft) => draft.remove('layers', 'light')),
    document.state.revision,
  )
  expect([document.level.layers.has('light'), document.state.redoLabel]).toEqual([false, undefined])
})
