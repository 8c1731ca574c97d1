import './strict-policy'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { commitTyping, listenToKeyboard } from './commands/keyboard'
import { keepMenuCurrent, runMenuItem } from './commands/menus'
import { App } from './panels/App'
import { connect } from './session/connection'
import { createSession } from './session/session'
import { startSession, windowApiOf } from './session/start'
import { SessionContext } from './ui/hooks'
import './ui/styles/index.css'

window.addEventListener('dragover', (event) => event.preventDefault())
window.addEventListener('drop', (event) => {
  event.preventDefault()
  for (const file of event.dataTransfer?.files ?? []) window.picket.openDropped(file)
})

const { main, liveWorker, answerWith } = await connect()
const session = createSession({
  main,
  liveWorker,
  clipboard: navigator.clipboard,
  onNextFrame: (callback) => requestAnimationFrame(callback),
})
answerWith(
  { ...windowApiOf(session), runCommand: (id, isShortcut) => runMenuItem(session, id, isShortcut), commitTyping },
  session.live.events,
)
window.addEventListener('unhandledrejection', ({ reason }) => session.app.notifyError(reason))

const announceReady = await startSession(session)
const darkScheme = matchMedia('(prefers-color-scheme: dark)')
const followScheme = (): void => session.app.setState({ systemIsDark: darkScheme.matches })
darkScheme.addEventListener('change', followScheme)
followScheme()

const root = createRoot(document.getElementById('root') as HTMLElement)
flushSync(() =>
  root.render(
    <SessionContext value={session}>
      <App />
    </SessionContext>,
  ),
)
listenToKeyboard(session)
keepMenuCurrent(session)
await announceReady()
