import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'picket')
export const IS_ROOT = process.getuid?.() === 0

/** Status 1 is left to checks that fail. @type {(message: string) => never} */
export const fail = (message) => {
  console.error(message)
  process.exit(2)
}

/** @type {(name: string) => boolean} */
export const hasProgram = (name) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)))

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = {}) {
  // On Windows, npm and the tools that it installs are batch files.
  const shell = process.platform === 'win32' && !program.endsWith('.exe')
  const { status, error } = spawnSync(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: ROOT,
    stdio: 'inherit',
    shell,
    env: { ...process.env, PATH: join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH, ...env },
  })
  if (error) fail(`Could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * Installs the Debian packages that are missing when run as root, and otherwise prints the command.
 * @param {string[]} names
 */
export function ensureDebianPackages(names) {
  if (!hasProgram('dpkg-query')) return
  /** @type {(name: string) => boolean} */
  const installed = (name) =>
    spawnSync('dpkg-query', ['-W', '-f=${Status}', name, `${name}t64`], { encoding: 'utf8' }).stdout.includes(
      'ok installed',
    )
  const missing = names.filter((name) => !installed(name))
  if (missing.length === 0) return
  if (IS_ROOT) run('apt-get', ['update', '-qq'])
  // Debian 13 and Ubuntu 24.04 renamed some libraries.
  const wanted = missing.map((name) => (spawnSync('apt-cache', ['show', `${name}t64`]).status ? name : `${name}t64`))
  if (!IS_ROOT) fail(`System packages are missing. Run:\n  sudo apt-get install ${wanted.join(' ')}`)
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...wanted], { DEBIAN_FRONTEND: 'noninteractive' })
}

/**
 * Fetches a package from conda-forge into Picket's cache, unless it is there.
 * @param {string} spec Its name and version, such as `dotnet-sdk=8`.
 * @param {string} program The path of its program inside it.
 * @returns {string} That program's whole path.
 */
export function ensureCondaPackage(spec, program) {
  const prefix = join(CACHE, spec.replace('=', '-'))
  if (existsSync(join(prefix, program))) return join(prefix, program)
  if (!hasProgram('micromamba'))
    fail(`Install ${spec.replace('=', ' ')}, or micromamba so that it can be fetched from conda-forge.`)
  run('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', spec])
  return join(prefix, program)
}

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}
