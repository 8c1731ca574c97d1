import { app, BrowserWindow, ipcMain, Menu, nativeTheme, type IpcMainEvent } from 'electron'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { EditorWindow } from './editor-window'
import { setWindowlessMenu } from './menu'
import { editors, shelf } from './open-windows'
import { createEditor, openExample, openFile } from './opening'
import { settings } from './profile'
import { isOwnPage, prepareSecurity, secureSession } from './security'
import { handlersFor, type AnyCall } from './service'
import { runWindowlessItem, windowlessBar } from './windowless-menu'

const FIRST_EXAMPLE = 'courtyard'

/** Each file in `services/` is a group of calls that a window may make. */
const services = import.meta.glob<Record<string, AnyCall>>('./services/*.ts', { eager: true, import: 'service' })
const calls = Object.fromEntries(Object.values(services).flatMap((service) => Object.entries(service)))

/** The files that a command line names. Outside a packaged app it also names the app's own folder. */
const filesIn = (argv: string[], folder: string): string[] =>
  argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    // Linux desktops may hand over a file as a URL.
    .map((path) => (path.startsWith('file:///') ? fileURLToPath(path) : resolve(folder, path)))
    .filter((path) => !existsSync(join(path, 'package.json')))

const files = filesIn(process.argv, process.cwd())

function senderOf({ sender, senderFrame }: IpcMainEvent): EditorWindow | undefined {
  if (senderFrame !== sender.mainFrame || !isOwnPage(senderFrame.url)) return undefined
  return [...editors].find((editor) => editor.window.webContents === sender)
}

function openFiles(paths: string[]): EditorWindow {
  const focused = [...editors].find((editor) => editor.window === BrowserWindow.getFocusedWindow())
  const editor = focused ?? [...editors][0] ?? createEditor()
  for (const path of paths) void editor.attempt(() => openFile(editor, path))
  return editor
}

/** Apart from `start`, whose listeners would keep the window's level long after it has closed. */
function openFirstWindow(): void {
  const editor = openFiles(files)
  if (files.length === 0 && settings.isNew && shelf().recoveries.length === 0) {
    void editor.attempt(() => openExample(editor, FIRST_EXAMPLE))
  }
}

function start(): void {
  secureSession()
  nativeTheme.themeSource = settings.values.preferences.theme
  if (process.platform !== 'darwin') Menu.setApplicationMenu(null)
  setWindowlessMenu(windowlessBar, (id) => {
    const editor = openFiles([])
    void editor.attempt(() => runWindowlessItem(editor, id))
  })
  ipcMain.on('connect', (event) => {
    const editor = senderOf(event)
    editor?.connect(handlersFor(editor, calls))
  })
  ipcMain.on('drop', (event, path: unknown) => {
    const editor = senderOf(event)
    if (typeof path === 'string' && path !== '') void editor?.attempt(() => openFile(editor, path))
  })
  openFirstWindow()
  void settings.flush()
  app.on('activate', () => openFiles([]))
  app.on('second-instance', (_event, argv, folder) => {
    const requested = filesIn(argv, folder)
    if (requested.length > 0) openFiles(requested)
    else openFiles([]).raise()
  })
}

// One process owns the settings and the recovery copies. A second hands its files to the first.
// They go by its command line: on Linux, Electron 41 garbles extra data that holds Chinese, and then kills the first.
if (app.requestSingleInstanceLock()) {
  prepareSecurity()
  app.on('open-file', (event, path) => {
    event.preventDefault()
    if (app.isReady()) openFiles([path])
    else files.push(path)
  })
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit())
  app.on('will-quit', (event) => {
    event.preventDefault()
    void settings.flush().then(() => app.exit())
  })
  void app.whenReady().then(start)
} else {
  app.quit()
}
