import type { OpenDocument, WindowApi } from '@shared/protocol/app'
import { message } from '@shared/text/message'
import { loadSource, offerRefresh, refreshSource } from '../features/import/actions'
import { jumpTo } from '../features/play/actions'
import { addPlaytest } from '../features/playtests/actions'
import type { Session } from './session'
import { isUnsaved } from './stores/document'

/** The calls that the commands answer. */
type CommandCalls = 'runCommand' | 'commitTyping'

export function showDocument(session: Session, opened: OpenDocument): void {
  const { file } = session.document.state
  const isReload = Boolean(file?.path) && file?.path === opened.file.path

  session.live.reset(opened.revision)
  if (!isReload) session.selection.clear()
  session.layers.setState(opened.view)
  session.document.load(opened)
  if (!isReload) session.viewport.fitLevel()
  void loadSource(session)
}

/** What answers the main process. */
export function windowApiOf(session: Session): Omit<WindowApi, CommandCalls> {
  const { app, document } = session
  let gridsAhead = new Map<string, Uint8Array>()
  return {
    openingsChanged: (openings) => app.setState({ openings }),
    takeGrid(id, cells, isFirst) {
      if (isFirst) gridsAhead = new Map()
      gridsAhead.set(id, cells)
    },
    load(opened, onlyFrom) {
      const { level } = opened
      const grids = level.grids.size > 0 ? level.grids : gridsAhead
      if (grids === gridsAhead) gridsAhead = new Map()
      if (onlyFrom !== undefined && onlyFrom !== document.state.historyPoint) return false
      showDocument(session, { ...opened, level: { ...level, grids } })
      return true
    },
    fileChanged(file) {
      document.setState({ file })
      if (!isUnsaved(document.state)) app.dismissAll('notice.notSaved')
    },
    shelfChanged: (shelf) => app.setState({ shelf }),
    preferencesChanged: (preferences) => app.setState({ preferences }),
    notify: (notice) => app.notify(notice.tone, notice.message),
    offerImport() {
      // A dialog that is already open is about another file.
      app.closeDialog()
      setTimeout(() => app.showDialog('import'))
    },
    sourceChanged: () => offerRefresh(session),
    refreshSource: () => void refreshSource(session),
    showProject: () => app.showTab('project'),
    addPlaytest: (name, file) => addPlaytest(session, name, file),
    sendSnapshot() {
      const { level, revision, historyPoint } = document.state
      void session.main.resync({ level, revision, state: historyPoint })
    },
    projectChanged: (project, revision) => document.followProject(project, revision),
    projectLevelsChanged: (changed, files, ownFile) => session.project.update(changed, files, ownFile),
    showMoment(scenarioId, tick) {
      if (session.level.scenarios.has(scenarioId)) jumpTo(session, scenarioId, tick)
    },
    jobProgress: (name, share) => session.jobs.reportProgress(name, share),
    liveWorkerStarted() {
      session.live.setState({ playback: null, timeline: null, log: null })
      session.liveQueries.sendAll()
    },
  }
}

/** Fills the stores from the main process. Call what it gives back once the window is drawn. */
export async function startSession(session: Session): Promise<() => Promise<void>> {
  const { app, main } = session
  const startup = await main.start()
  if (!startup) throw new Error('The main process did not answer')
  const { version, platform, systemLanguage, preferences, shelf, openings, document } = startup
  app.setState({ version, isMac: platform === 'darwin', systemLanguage, preferences, shelf, openings })
  if (document) showDocument(session, document)
  if (startup.offersRecovery && shelf.recoveries.length > 0) app.showDialog('recovery')
  return async () => {
    await main.ready()
    if (!startup.playsExample) return
    void session.liveWorker.play()
    app.notify('info', message('notice.firstLaunch'))
  }
}
