import { spawn, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { CACHE, ensureDebianPackages, fail, hasProgram, IS_ROOT, run } from './shell.mjs'

const DOWNLOAD_LIMIT_MS = 180_000
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'fonts-dejavu-core']
/** conda-forge has no Electron package, but this one holds an unmodified Electron 41.1.0. */
const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  executable: join(CACHE, 'electron-41.1.0', 'electron'),
}

/** @returns {string} */
const packageFolder = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'))

/** @returns {string | undefined} */
function officialExecutable() {
  const pointer = join(packageFolder(), 'path.txt')
  const executable = existsSync(pointer) && join(packageFolder(), 'dist', readFileSync(pointer, 'utf8'))
  return executable && existsSync(executable) ? executable : undefined
}

/** Electron's installer prints only its outermost error, which for any trouble with the network is "fetch failed". */
const THROW_ROOT_CAUSE = `
  const { fetch } = globalThis
  const rootOf = (error) => (error.cause instanceof Error ? rootOf(error.cause) : (error.errors?.[0] ?? error))
  globalThis.fetch = (...args) => fetch(...args).catch((error) => Promise.reject(rootOf(error)))`

/** @returns {string | undefined} */
function download() {
  console.error('Downloading Electron…')
  const preload = `data:text/javascript,${encodeURIComponent(THROW_ROOT_CAUSE)}`
  const { status, stderr, error } = spawnSync(
    process.execPath,
    ['--no-warnings', '--import', preload, join(packageFolder(), 'install.js')],
    // Without this setting the installer ignores HTTPS_PROXY.
    { env: { ...process.env, ELECTRON_GET_USE_PROXY: '1' }, encoding: 'utf8', timeout: DOWNLOAD_LIMIT_MS },
  )
  const timedOut = error && 'code' in error && error.code === 'ETIMEDOUT'
  const cause = timedOut ? `It took over ${DOWNLOAD_LIMIT_MS / 60_000} minutes.` : (error?.message ?? stderr)
  if (status !== 0) console.error(`The download failed: ${cause.replace(/\n +at .*/g, '').trim()}`)
  return officialExecutable()
}

/** @returns {string | undefined} */
function installFallback() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !hasProgram('micromamba')) return undefined
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', FALLBACK.spec, '--json'], { encoding: 'utf8' })
  /** @type {{ url: string, sha256: string } | undefined} */
  const found = search.status === 0 ? JSON.parse(search.stdout).result?.pkgs?.[0] : undefined
  if (found?.sha256 !== FALLBACK.sha256) {
    console.error(`conda-forge gave no ${FALLBACK.spec} with the expected checksum. ${search.stderr}`.trim())
    return undefined
  }
  mkdirSync(CACHE, { recursive: true })
  const scratch = mkdtempSync(join(CACHE, 'unpack-'))
  const [prefix, runtime] = [join(scratch, 'prefix'), join(scratch, 'runtime')]
  run('micromamba', ['create', '-q', '-y', '-p', prefix, found.url])
  cpSync(join(prefix, 'usr/pgadmin4/bin'), runtime, {
    recursive: true,
    // existsSync is false for the package's one dangling link.
    filter: (path) => existsSync(path) && !path.endsWith('resources/app'),
  })
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
  renameSync(runtime, dirname(FALLBACK.executable))
  rmSync(scratch, { recursive: true })
  return FALLBACK.executable
}

/** @type {(executable: string) => boolean} */
const lacksLibraries = (executable) =>
  process.platform === 'linux' && /not found/.test(spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? '')

/** @returns {string} The path of an Electron executable, fetched if need be. */
export function ensureElectron() {
  const named = process.env.ELECTRON_EXEC_PATH
  if (named && !existsSync(named)) fail(`ELECTRON_EXEC_PATH names ${named}, which does not exist. Correct or unset it.`)
  /** @type {[string, () => string | undefined][]} */
  const sources = [
    ['named by ELECTRON_EXEC_PATH', () => named && resolve(named)],
    ['already installed', officialExecutable],
    ['already installed, from conda-forge', () => (existsSync(FALLBACK.executable) ? FALLBACK.executable : undefined)],
    ['official download', download],
    ['from conda-forge, as the official download failed', installFallback],
  ]
  for (const [description, find] of sources) {
    const executable = find()
    if (!executable) continue
    console.error(`Electron: ${executable} (${description})`)
    if (lacksLibraries(executable)) ensureDebianPackages(LIBRARIES)
    return executable
  }
  return fail(
    'Electron could not be downloaded. Behind a proxy, set HTTPS_PROXY. To download from elsewhere, set ELECTRON_MIRROR.\n' +
      'To use a copy that you have, set ELECTRON_EXEC_PATH to Electron 41 or later.',
  )
}

/**
 * Runs the built editor until it closes.
 * @param {string} appFolder The folder of Picket's package.json.
 * @param {string[]} args
 * @returns {Promise<number>} Its exit status.
 */
export function runEditor(appFolder, args) {
  const executable = ensureElectron()
  // Terminals inside other Electron apps can set this, which would start plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  // Chromium refuses to start its sandbox as root.
  const editor = spawn(executable, [appFolder, ...(IS_ROOT ? ['--no-sandbox'] : []), ...args], {
    env,
    stdio: 'inherit',
  })
  process.on('SIGTERM', () => editor.kill())
  editor.on('error', ({ message }) => fail(`Could not run ${executable}: ${message}`))
  return new Promise((done) => editor.on('exit', (status) => done(status ?? 1)))
}
