import { message } from '@shared/text/message'
import type { OpenDocument, WindowApi } from '@shared/protocol/app'
import { appStore, dismiss, notify, showDialog } from './stores/app'
import { loadArt } from '../features/art/state'
import { connect, liveHandlers, liveWorker, main, windowHandlers } from './connection'
import { documentStore, isUnsaved, loadDocument } from './stores/document'
import { reportProgress } from './stores/jobs'
import { layerStore } from './stores/layers'
import { liveEvents, liveStore, resetLive } from './stores/live'
import { keepReferenceLoaded } from '../features/art/actions'
import { keepResultsFresh } from '../features/scenarios/state'
import { select } from './stores/selection'
import { fitLevel } from './stores/viewport'
import { keepWorkerTold, tellEverything } from './live-queries'

function show(document: OpenDocument): void {
  const { file } = documentStore.getState()
  const isReload = Boolean(file?.path) && file?.path === document.file.path

  resetLive(document.revision)
  if (!isReload) select()
  layerStore.setState(document.view)
  loadDocument(document)
  if (!isReload) fitLevel()
  void loadArt()
}

/** The calls that the commands answer. */
type CommandCalls = Pick<WindowApi, 'runCommand' | 'commitTyping'>

const handlers: Omit<WindowApi, keyof CommandCalls> = {
  load(document, onlyFrom) {
    if (onlyFrom !== undefined && onlyFrom !== documentStore.getState().state) return false
    show(document)
    return true
  },
  fileChanged(file) {
    documentStore.setState({ file })
    if (isUnsaved(documentStore.getState())) return
    for (const notice of appStore.getState().notices) if (notice.message.key === 'notice.notSaved') dismiss(notice)
  },
  shelfChanged: (shelf) => appStore.setState({ shelf }),
  preferencesChanged: (preferences) => appStore.setState({ preferences }),
  notify: (notice) => notify(notice.tone, notice.message),
  offerImport() {
    // A dialog that is already open is about another file.
    showDialog(null)
    setTimeout(() => showDialog('import'))
  },
  sendSnapshot() {
    const { level, revision, state } = documentStore.getState()
    void main.resync({ level, revision, state })
  },
  jobProgress: reportProgress,
  liveWorkerStarted() {
    liveStore.setState({ playback: null, timeline: null })
    tellEverything()
  },
}

/** Connects to the main process and fills the stores. Call what it gives back once the window is drawn. */
export async function startEditor(commandCalls: CommandCalls): Promise<() => Promise<void>> {
  Object.assign(windowHandlers, handlers, commandCalls)
  Object.assign(liveHandlers, liveEvents)
  await connect()
  const startup = await main.start()
  if (!startup) throw new Error('The main process did not answer')
  const { version, platform, systemLanguage, preferences, shelf, document } = startup
  const darkScheme = matchMedia('(prefers-color-scheme: dark)')
  darkScheme.addEventListener('change', ({ matches }) => appStore.setState({ systemIsDark: matches }))
  appStore.setState({
    version,
    isMac: platform === 'darwin',
    systemLanguage,
    preferences,
    shelf,
    systemIsDark: darkScheme.matches,
  })
  keepWorkerTold()
  keepResultsFresh()
  keepReferenceLoaded()
  if (document) show(document)
  if (startup.offersRecovery && shelf.recoveries.length > 0) showDialog('recovery')
  return async () => {
    await main.ready()
    if (!startup.playsExample) return
    void liveWorker.play()
    notify('info', message('notice.firstLaunch'))
  }
}
