import { edit, type Recipe } from '@shared/edit/draft'
import { cloneLevel } from '@shared/model/level'
import { Navigator } from '@shared/navigation/navigator'
import { expect, test, vi } from 'vitest'
import { LiveHost } from '../../../electron/worker/live-host'
import { PatrolPlans } from '../../../electron/worker/patrol-plans'
import { Scheduler } from '../../../electron/worker/scheduler'
import { blankRows, drawLevel } from '../../support/levels'

function twoPatrols() {
  const level = drawLevel(blankRows(9, 9), (draft) => {
    draft.put('patrolRoutes', { id: 'north', name: '', waypoints: [{ cell: [0, 1] }, { cell: [8, 1] }] })
    draft.put('patrolRoutes', { id: 'south', name: '', waypoints: [{ cell: [0, 7] }, { cell: [8, 7] }] })
  })
  const tell = Object.fromEntries(
    ['plans', 'frame', 'timeline', 'probe', 'reach', 'problems', 'lab'].map((name) => [name, vi.fn()]),
  )
  const host = new LiveHost({ level: cloneLevel(level), revision: 0, state: '' }, tell)
  const wallAt = (revision: number, x: number, y: number) =>
    host.revise({
      revision,
      state: '',
      patch: edit(level, (draft) => draft.paint('terrain', (set) => set(x, y, 35))).patch,
    })
  return { host, tell, wallAt }
}

test('after an edit, only the patrols that it changed are sent, with its revision', async () => {
  const { tell, wallAt } = twoPatrols()
  await vi.waitFor(() => expect(tell.problems).toHaveBeenCalled())
  tell.plans.mockClear()
  wallAt(1, 4, 1)
  await vi.waitFor(() => expect(tell.problems).toHaveBeenLastCalledWith(1, []))
  expect(
    tell.plans.mock.calls.flatMap(([revision, plans]) => plans.map((plan) => [revision, plan.routeId, plan.cost])),
  ).toEqual([[1, 'north', 176]])
})

test('a patrol’s time follows an edit that leaves its path as it was', () => {
  const navigator = new Navigator(
    drawLevel(['.3.'], (draft) => {
      draft.put('patrolRoutes', { id: 'lap', name: '', mode: 'once', waypoints: [{ cell: [0, 0] }, { cell: [2, 0] }] })
    }),
  )
  const sent = []
  const plans = new PatrolPlans((changed, keys) => sent.push([changed.map((plan) => plan.lapSeconds), keys?.length]))
  const refreshAfter = (recipe: Recipe) => {
    const { level, patch } = edit(navigator.level, recipe)
    navigator.update(level, patch)
    Array.from(plans.refresh(navigator))
    return sent.splice(0)[0]
  }
  const [[seconds], keyCount] = refreshAfter(() => undefined)
  expect(keyCount).toBe(1)
  expect(refreshAfter((draft) => draft.paint('danger', (set) => set(1, 0, 0)))).toEqual([[], undefined])
  const waiting = [{ cell: [0, 0] }, { cell: [2, 0], wait: 5 }]
  expect(refreshAfter((draft) => draft.update('patrolRoutes', 'lap', { waypoints: waiting }))).toEqual([
    [seconds + 5],
    undefined,
  ])
})

test('a gap in the revisions asks for the whole level', () => {
  expect(twoPatrols().wallAt(2, 4, 1)).toBe(false)
})

test('no frame is sent until the last has been shown, and then it is the newest', async () => {
  const { host, tell, wallAt } = twoPatrols()
  await vi.waitFor(() => expect(tell.frame).toHaveBeenCalledOnce())
  wallAt(1, 4, 4)
  wallAt(2, 5, 4)
  await vi.waitFor(() => expect(tell.problems).toHaveBeenLastCalledWith(2, []))
  expect(tell.frame).toHaveBeenCalledOnce()
  host.api.frameShown()
  await vi.waitFor(() => expect(tell.frame.mock.calls.map(([revision]) => revision)).toEqual([0, 2]))
})

test('work that never ends does not keep a newer task waiting', async () => {
  const scheduler = new Scheduler()
  const answer = vi.fn()
  function* task(isEndless: boolean) {
    while (isEndless) yield
    answer()
  }
  scheduler.start('batch', task(true))
  setTimeout(() => scheduler.start('edit', task(false)))
  await vi.waitFor(() => expect(answer).toHaveBeenCalledOnce())
  scheduler.stop('batch')
})
