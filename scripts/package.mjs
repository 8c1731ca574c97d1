// Builds the desktop app into dist/. With no arguments: this system's app as a folder. Arguments go to electron-builder.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ensureDependencies } from './dependencies.mjs'
import { ensureElectron } from './electron-runtime.mjs'
import { ROOT, run } from './shell.mjs'

const STAGE = join(ROOT, 'dist', 'app')

/** @type {(path: string) => Record<string, string>} */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'))

/** The app needs no packages, as all its code is bundled. So it is packed from a folder whose manifest names none. */
function stageApp() {
  rmSync(STAGE, { recursive: true, force: true })
  for (const path of ['out/main', 'out/preload', 'out/renderer', 'out/review', 'examples', 'LICENSE'])
    cpSync(join(ROOT, path), join(STAGE, path), { recursive: true })
  const { name, productName, version, description, license, author, type, main } = readJson('package.json')
  const manifest = {
    name,
    productName,
    version,
    description,
    license,
    author,
    type,
    main,
    desktopName: 'picket.desktop',
  }
  writeFileSync(join(STAGE, 'package.json'), JSON.stringify(manifest, null, 2))
}

/** On Linux the Electron at hand is packed, so that nothing is downloaded. Elsewhere electron-builder fetches its own. */
function electronOptions(/** @type {string[]} */ args) {
  const isForThisMachine = args.every((arg) => !arg.startsWith('-') || ['--dir', '--linux'].includes(arg))
  const folder = process.platform === 'linux' && isForThisMachine && dirname(ensureElectron())
  if (!folder || !existsSync(join(folder, 'version')))
    return [`-c.electronVersion=${readJson('node_modules/electron/package.json').version}`]
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${readFileSync(join(folder, 'version'), 'utf8').trim()}`]
}

const args = process.argv.length > 2 ? process.argv.slice(2) : ['--dir']
ensureDependencies()
run(process.execPath, ['scripts/build.mjs'])
stageApp()
const config = join(ROOT, 'scripts', 'electron-builder.mjs')
run('electron-builder', [
  ...args,
  '--projectDir',
  STAGE,
  '--config',
  config,
  '--publish',
  'never',
  ...electronOptions(args),
])
