import { expect, test } from 'vitest'
import { addPlaytest } from '../../../renderer/features/playtests/actions'
import { focusedNpc, selectNpc } from '../../../renderer/session/cast'
import { playDepot } from '../../support/games'
import { openSession } from '../../support/session'

const file = JSON.parse(playDepot().playtest())
const open = (name: string) =>
  openSession(['....'], (draft) => {
    draft.updateSettings({ name })
    draft.put('npcTypes', { id: 'signaller', name: 'Signaller', treeId: 'classic' })
  })

test('each playtest becomes a scenario with a name of its own, shown at its end', () => {
  const { session, liveWorker, notices } = open('Depot')
  addPlaytest(session, 'run', file)
  addPlaytest(session, 'run', file)
  expect([...session.level.scenarios.values()].map(({ name }) => name)).toEqual(['run', 'run 2'])
  expect(liveWorker.seek).toHaveBeenLastCalledWith(80)
  expect(notices()).toEqual([])
})

test('a playtest of another level is warned of, and undo takes it out', () => {
  const { session, run, notices } = open('Yard')
  addPlaytest(session, 'run', file)
  expect(notices()).toEqual([expect.stringContaining('recorded in “Depot”, and this level is “Yard”')])
  run('undo')
  expect(session.level.scenarios.size).toBe(0)
})

test('a spawned NPC stays in focus, with its tree, until another scenario is shown', () => {
  const { session, liveWorker } = open('Depot')
  addPlaytest(session, 'run', file)
  selectNpc(session, 'spawned-1')
  expect(liveWorker.watch).toHaveBeenLastCalledWith({ focusId: 'spawned-1' })
  expect(session.shownTree.tree?.id).toBe('classic')
  session.document.change('edit.change', (draft) => draft.update('npcTypes', 'signaller', { speed: 5 }))
  expect(focusedNpc(session)).toMatchObject({ name: 'Bob', speed: 5 })
  session.live.chooseScenario(null)
  expect(session.selection.state.spawnedId).toBeNull()
})
