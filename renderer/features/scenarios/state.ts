import type { ScenarioResult } from '@shared/simulation/frame'
import { createStore } from 'zustand/vanilla'
import { notify } from '../../session/stores/app'
import { documentStore } from '../../session/stores/document'
import { runJob } from '../../session/stores/jobs'
import { pointerStore } from '../../session/stores/tools'

const QUIET_MS = 400

export const resultStore = createStore<{ results: ScenarioResult[]; isStale: boolean }>(() => ({
  results: [],
  isStale: false,
}))

async function runScenarios(): Promise<void> {
  const outcome = await runJob<ScenarioResult[]>('scenarios', null)
  if (outcome.status === 'failed') notify('warning', outcome.cause)
  if (outcome.status !== 'done') return
  resultStore.setState({ results: outcome.output, isStale: outcome.revision !== documentStore.getState().revision })
}

/** Runs the scenarios again in the background once editing pauses. */
export function keepResultsFresh(): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const runWhenQuiet = (): void => {
    clearTimeout(timer)
    timer = setTimeout(() => (pointerStore.getState().isDragging ? runWhenQuiet() : void runScenarios()), QUIET_MS)
  }
  documentStore.subscribe(({ level, revision, patch }, previous) => {
    if (revision === previous.revision && level === previous.level) return
    const hasTests = [...level.scenarios.values()].some((scenario) => scenario.expectations.length > 0)
    const { results, isStale } = resultStore.getState()
    if (!hasTests || !patch) resultStore.setState({ results: results.length > 0 ? [] : results })
    if (isStale !== hasTests) resultStore.setState({ isStale: hasTests })
    if (hasTests) runWhenQuiet()
  })
}
