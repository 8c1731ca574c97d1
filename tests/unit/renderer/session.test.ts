import { runScenario } from '@shared/analysis/run-scenario'
import { parseImportOptions } from '@shared/formats/import/options'
import { finish } from '@shared/navigation/slices'
import type { Recipe } from '@shared/edit/draft'
import type { PatrolPlan } from '@shared/navigation/patrol'
import { planKey } from '@shared/protocol/live'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { t } from '../../../renderer/session/language'
import { blankRows } from '../../support/levels'
import { importGame } from '../../../renderer/features/import/actions'
import { showVerdict } from '../../../renderer/features/play/actions'
import { openSession } from '../../support/session'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const withTest: Recipe = (draft) =>
  draft.put('scenarios', { id: 'sneak', name: '', expectations: [{ type: 'canSneak' }] })

test('two sessions share no level, history, selection, tool, view or notice', () => {
  const [one, other] = [openSession(['....']), openSession(['....'])]
  one.use('brush')
  one.click([0, 0])
  one.session.selection.selectItem('terrains', 'wall')
  one.session.layers.toggle('locked', 'terrain')
  one.click([1, 0])
  one.session.viewport.zoomBy(2)
  expect([one.rows(), one.notices().length]).toEqual([['#...'], 1])

  expect([other.rows(), other.notices()]).toEqual([['....'], []])
  expect(other.session.document.state.undoLabel).toBeUndefined()
  expect(other.session.selection.state.items).toEqual([])
  expect(other.session.tools.tool).toBe('select')
  expect(other.session.viewport.state.isFitted).toBe(true)
  expect(other.main.revise).not.toHaveBeenCalled()
  other.use('brush')
  other.withShift(() => other.click([3, 0]))
  expect(other.rows(), 'no stroke of its own to draw a line from').toEqual(['...#'])
})

test('an edit in one session does not end the stroke in another', () => {
  const [one, other] = [openSession(['....']), openSession(['....'])]
  for (const each of [one, other]) each.use('brush')
  one.hold([0, 0], [1, 0])
  other.click([3, 0])
  one.escape()
  expect([one.rows(), other.rows()]).toEqual([['....'], ['...#']])
})

test('text follows the language in the preferences', () => {
  const { app } = openSession(['.']).session
  expect(t('menu.file')).toBe('File')
  app.setPreferences({ language: 'zh-CN' })
  expect(t('menu.file')).toBe('文件')
  app.setPreferences({ language: 'en' })
  expect(t('menu.file')).toBe('File')
})

test('the tools and the live worker let go of what is deleted', () => {
  const { session, liveWorker } = openSession(['.'], withTest)
  session.tools.choosePaint({ terrainId: 'mud' })
  session.live.chooseScenario('sneak')
  expect(liveWorker.watch).toHaveBeenLastCalledWith({ scenarioId: 'sneak' })
  session.document.change('edit.delete', (draft) => {
    draft.remove('terrains', 'mud')
    draft.remove('scenarios', 'sneak')
  })
  expect(session.tools.state.terrainId).toBe('stone')
  expect(liveWorker.watch).toHaveBeenLastCalledWith({ scenarioId: null })
})

test('an answer from the live worker that is older than the one shown is dropped', () => {
  const { live } = openSession(['..']).session
  live.events.reach(2, Uint8Array.of(1, 0))
  live.events.reach(1, Uint8Array.of(1, 1))
  expect(live.state.reach).toEqual(Uint8Array.of(1, 0))
})

test('patrols are kept in the order of the level, whichever the worker finished first', () => {
  const { live } = openSession(['..']).session
  const [north, south] = ['north', 'south'].map((routeId): PatrolPlan => ({
    routeId,
    profileId: 'walker',
    speed: 2,
    legs: [],
    cost: 0,
    lapSeconds: 0,
    isWalkable: true,
  }))
  const keys = [north, south].map(planKey)
  live.events.plans(0, [south], keys)
  live.events.plans(0, [north], null)
  expect([...live.state.plans.values()]).toEqual([north, south])
})

test('scenarios run once after a burst of edits, and never during a drag', async () => {
  const { main, use, click, hold, release } = openSession(blankRows(4, 2), withTest)
  use('brush')
  for (const x of [0, 1, 2]) {
    await vi.advanceTimersByTimeAsync(300)
    click([x, 0])
  }
  hold([0, 1], [3, 1])
  await vi.advanceTimersByTimeAsync(5000)
  expect(main.runJob).not.toHaveBeenCalled()
  release([3, 1])
  await vi.advanceTimersByTimeAsync(5000)
  expect(main.runJob.mock.calls).toEqual([['scenarios', null]])
})

test('the analysis follows edits only while its panel is open', async () => {
  const { session, main, use, click } = openSession(['....'])
  const runsAfterEdit = async (x: number) => {
    click([x, 0])
    await vi.advanceTimersByTimeAsync(5000)
    return main.runJob.mock.calls.length
  }
  use('brush')
  expect(await runsAfterEdit(0)).toBe(0)
  const close = session.analysis.open()
  expect(await runsAfterEdit(1), 'one on opening, and one for the edit').toBe(2)
  close()
  expect(await runsAfterEdit(2)).toBe(2)
})

test('a job that was overtaken by another of its name counts as cancelled, even if it finished', async () => {
  const { session, main } = openSession(['.'])
  main.runJob.mockResolvedValue({ status: 'done', output: Uint8Array.of(7), revision: 0 })
  const runs = [1, 2].map(() => session.jobs.run('derived-layer', { from: 'walls' }))
  expect(session.jobs.state['derived-layer']).toBe(0)
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual(['cancelled', 'done'])
  expect(session.jobs.state['derived-layer']).toBeUndefined()
})

test('a failed verdict leads to its moment and to the NPC that it is about', () => {
  const { session, liveWorker } = openSession(['....'], (draft) => {
    draft.put('npcs', { id: 'ada', name: 'Ada', cell: [0, 0] })
    const expectations = [{ type: 'stateBy', npcId: 'ada', state: 'chase', by: 2 } as const]
    draft.put('scenarios', { id: 'drill', name: 'Drill', seconds: 3, expectations })
  })
  const scenario = session.level.scenarios.get('drill')!
  showVerdict(session, scenario, finish(runScenario(session.level, scenario)).expectations[0])
  expect([liveWorker.seek.mock.lastCall, session.selection.sole('npcs')?.id]).toEqual([[40], 'ada'])
})

test.each([true, false])(
  'closing the dialog cancels the import of a game that is still going on: %s',
  async (closes) => {
    const { session, main } = openSession(['.'])
    let end = (_isDone: boolean) => {}
    main.acceptGame.mockReturnValue(new Promise((resolve) => (end = resolve)))
    session.app.showDialog('import')
    const importing = importGame(session, parseImportOptions({}), false)
    if (closes) session.app.closeDialog()
    end(!closes)
    await importing
    expect([main.cancelGame.mock.calls.length, session.app.state.dialog]).toEqual([Number(closes), null])
  },
)
