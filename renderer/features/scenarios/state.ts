import { hasVerdicts } from '@shared/model/scenario/scenario'
import type { ScenarioResult } from '@shared/simulation/frame'
import { EditingPause } from '../../session/editing-pause'
import type { CoreStores } from '../../session/stores/core'
import { Store } from '../../session/stores/store'

const QUIET_MS = 400

/** How each scenario's expectations came out. They run again in the background whenever editing pauses. */
export class ScenarioResultStore extends Store<{ results: ScenarioResult[]; isStale: boolean }> {
  private readonly pause: EditingPause

  constructor(private readonly stores: CoreStores) {
    super({ results: [], isStale: false })
    this.pause = new EditingPause(stores.pointer, QUIET_MS, () => void this.run())
  }

  forget(): void {
    if (this.state.results.length > 0) this.setState({ results: [] })
  }

  markStale(): void {
    const hasTests = [...this.stores.document.level.scenarios.values()].some(hasVerdicts)
    if (this.state.isStale !== hasTests) this.setState({ isStale: hasTests })
    if (hasTests) this.pause.wait()
    else this.forget()
  }

  private async run(): Promise<void> {
    const { app, document, jobs } = this.stores
    const outcome = await jobs.run('scenarios', null)
    if (outcome.status === 'failed') app.notify('warning', outcome.cause)
    if (outcome.status !== 'done') return
    this.setState({ results: outcome.output, isStale: outcome.revision !== document.state.revision })
  }
}
