import './strict-policy'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { commitTyping, listenToKeyboard } from './commands/keyboard'
import { keepMenuCurrent, runMenuItem } from './commands/menus'
import { notifyError } from './session/stores/app'
import { startEditor } from './session/start'
import { App } from './panels/App'
import './ui/styles/index.css'

window.addEventListener('dragover', (event) => event.preventDefault())
window.addEventListener('drop', (event) => {
  event.preventDefault()
  for (const file of event.dataTransfer?.files ?? []) window.picket.openDropped(file)
})
window.addEventListener('unhandledrejection', ({ reason }) => notifyError(reason))

const announceReady = await startEditor({ runCommand: runMenuItem, commitTyping })
const root = createRoot(document.getElementById('root') as HTMLElement)
flushSync(() => root.render(<App />))
listenToKeyboard()
keepMenuCurrent()
await announceReady()
