import type { Level } from '@shared/model/level'
import { AnalysisStore } from '../features/analysis/state'
import { ReferenceImageStore, TileArtStore } from '../features/art/state'
import { LabStore } from '../features/lab/state'
import { OutsideStore } from '../features/outside/state'
import { ProjectStore } from '../features/project/state'
import { ScenarioResultStore } from '../features/scenarios/state'
import { ShownTreeStore } from '../features/trees/state'
import type { Hosts } from './hosts'
import { setLanguage } from './language'
import { LiveQueries } from './live-queries'
import { AppStore, languageOf } from './stores/app'
import { ContextMenuStore } from './stores/context-menu'
import type { CoreStores } from './stores/core'
import { DocumentStore, wasEdited, type DocumentState } from './stores/document'
import { JobStore } from './stores/jobs'
import { LayerStore } from './stores/layers'
import { LiveStore } from './stores/live'
import { PointerStore } from './stores/pointer'
import { SelectionStore } from './stores/selection'
import { subscribeToAll } from './stores/store'
import { ToolStore } from './stores/tools'
import { ViewportStore } from './stores/viewport'

/** Everything that one window knows. Tools, commands, painters and actions take it as their first argument. */
export interface Session extends Hosts, CoreStores {
  /** The open level as it is now. */
  readonly level: Level
  liveQueries: LiveQueries
  analysis: AnalysisStore
  lab: LabStore
  outside: OutsideStore
  project: ProjectStore
  scenarioResults: ScenarioResultStore
  shownTree: ShownTreeStore
  tileArt: TileArtStore
  referenceImage: ReferenceImageStore
  /** The keys that are held to drive the player, by their place on the keyboard. */
  steeringKeys: Set<string>
  /** The errors that the designer has seen, and exported in spite of. */
  exportedErrors: Set<string>
}

/** Makes the stores of one window, and ties them together. */
export function createSession(hosts: Hosts): Session {
  const app = new AppStore(hosts.main)
  const document = new DocumentStore(hosts.main, app)
  const selection = new SelectionStore(document)
  const core: CoreStores = {
    app,
    document,
    selection,
    layers: new LayerStore(hosts.main),
    viewport: new ViewportStore(document),
    tools: new ToolStore(),
    pointer: new PointerStore(),
    live: new LiveStore(hosts),
    jobs: new JobStore(hosts.main),
    contextMenu: new ContextMenuStore(selection),
  }
  const lab = new LabStore(core)
  const session: Session = {
    ...hosts,
    ...core,
    get level() {
      return document.level
    },
    liveQueries: new LiveQueries(hosts.liveWorker, core, lab),
    analysis: new AnalysisStore(core),
    lab,
    outside: new OutsideStore(document),
    project: new ProjectStore(),
    scenarioResults: new ScenarioResultStore(core),
    shownTree: new ShownTreeStore(core),
    tileArt: new TileArtStore(hosts.main, core),
    referenceImage: new ReferenceImageStore(hosts.main, core),
    steeringKeys: new Set(),
    exportedErrors: new Set(),
  }
  wire(session)
  return session
}

/** How each store follows the others. */
function wire(session: Session): void {
  const { app, document, selection, viewport, live, lab, analysis } = session
  app.subscribe((state) => {
    setLanguage(languageOf(state))
    // A node that cannot be seen must not be what Delete acts on.
    if (!app.showsTree) selection.clearNode()
  })
  document.subscribe((now, before) => wasEdited(now, before) && followEdit(session, now, before.level))
  selection.subscribe(() => session.shownTree.followSelection())
  live.subscribe((now, before) => now.scenarioId === before.scenarioId || analysis.markStale())
  // Another playtest may have spawned someone else under the same id.
  live.subscribe((now, before) => now.scenarioId === before.scenarioId || selection.setState({ spawnedId: null }))
  session.pointer.subscribe(() => app.state.showsWhy && session.liveQueries.sendChanges())
  subscribeToAll([app, document, selection, viewport, live, lab], () => session.liveQueries.sendChanges())
}

function followEdit(session: Session, { level, patch }: DocumentState, before: Level): void {
  const isLoaded = patch === null
  const isResized = level.width !== before.width || level.height !== before.height
  if (level !== before) session.selection.dropWhatIsGone(isResized)
  session.tools.dropWhatIsGone(level)
  session.live.dropWhatIsGone(level)
  if (isResized) session.viewport.fitLevel()
  if (isLoaded && !level.project) session.project.forget()

  session.outside.follow(isLoaded || isResized)
  if (isLoaded || isResized) session.analysis.forget()
  session.analysis.markStale()
  if (isLoaded) session.scenarioResults.forget()
  session.scenarioResults.markStale()

  if (!isLoaded && level.settings !== before.settings) session.tileArt.placeAgain()
  if (level.settings.reference?.path !== before.settings.reference?.path) void session.referenceImage.load()
}
