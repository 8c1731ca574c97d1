// Installs Picket as users do, from the tarball and from a git URL, each in a temporary folder, and tries all of it.
import assert from 'node:assert/strict'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { ensureDebianPackages, ROOT } from './shell.mjs'

const EXAMPLES = 'node_modules/picket/examples'
const LEVEL = `${EXAMPLES}/courtyard.picket.json`
const WINDOW_LIMIT_MS = 60_000
const GAME = `
import { loadLevel, type Game } from 'picket/runtime'
import level from './generic.json' with { type: 'json' }
const game: Game = loadLevel(JSON.stringify(level))
const before = JSON.stringify(game.npcs())
for (let tick = 0; tick < 100; tick++) game.step()
// @ts-expect-error The types are real ones.
void (() => game.update('soon'))
console.log(JSON.stringify(game.npcs()) === before ? 'still' : 'moved')
`

const scratch = mkdtempSync(join(tmpdir(), 'picket-install-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))

/** @type {(cwd: string, program: string, args: string[], env?: NodeJS.ProcessEnv) => string} */
const output = (cwd, program, args, env) =>
  execFileSync(program, args, { cwd, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' })

function tarball() {
  output(ROOT, 'npm', ['pack', '--pack-destination', scratch])
  return join(scratch, readdirSync(scratch).find((name) => name.endsWith('.tgz')) ?? '')
}

/** A repository of the files as they are now, so that what is not yet committed is tried too. */
function gitUrl() {
  const repository = join(scratch, 'picket.git')
  output(scratch, 'git', ['init', '-q', '--bare', repository])
  const git = ['--git-dir', repository, '--work-tree', ROOT, '-c', 'user.name=Picket', '-c', 'user.email=']
  output(ROOT, 'git', [...git, 'add', '--all'])
  output(ROOT, 'git', [...git, 'commit', '-q', '--no-gpg-sign', '--no-verify', '-m', 'Picket'])
  return `git+${pathToFileURL(repository)}`
}

/** @param {string} folder */
function trySubcommands(folder) {
  const tried = new Set(['open', 'help'])
  const bare = { DISPLAY: '', WAYLAND_DISPLAY: '', ELECTRON_EXEC_PATH: join(folder, 'no-electron') }
  const picket = (/** @type {string[]} */ ...args) => output(folder, 'node_modules/.bin/picket', args, bare)
  const json = (/** @type {string[]} */ ...args) => (tried.add(args[0]), JSON.parse(picket(...args, '--json')))

  const examples = readdirSync(join(folder, EXAMPLES))
  assert.deepEqual(examples, readdirSync(join(ROOT, 'examples')))
  const levels = examples.filter((name) => name.endsWith('.picket.json')).map((name) => `${EXAMPLES}/${name}`)
  assert.ok(Array.isArray(json('check', ...levels).problems))
  assert.ok(json('test', LEVEL).passed > 0)
  assert.equal(json('simulate', LEVEL, '--seconds', '2').ticks, 40)
  assert.ok('coverage' in json('analyze', LEVEL, '--seconds', '2'))
  assert.equal(json('explain', LEVEL, '--npc', 'Gate guard', '--at', '1').state, 'patrol')
  assert.equal(json('report', LEVEL, '--seconds', '2', '-o', 'review.html').levels.length, 1)
  writeFileSync(join(folder, 'map.txt'), '...\n')
  json('import', 'map.txt', '-o', 'map.picket.json')
  assert.equal(json('path', 'map.picket.json', '--from', '0,0', '--to', '2,0').cells.length, 3)
  for (const target of ['generic', 'unity', 'godot', 'tiled']) {
    json('export', LEVEL, '--target', target, '-o', `${target}.json`)
    assert.ok(JSON.parse(readFileSync(join(folder, `${target}.json`), 'utf8')).width > 0)
  }
  const offered = Array.from(
    picket('--help')
      .split('Commands:')[1]
      .matchAll(/^ {2}(\w+)/gm),
    ([, name]) => name,
  )
  assert.deepEqual([...tried].sort(), offered.sort())
  assert.ok(!existsSync(join(folder, 'node_modules/electron/dist')), 'Electron’s binary was fetched')
}

/** @param {string} folder @param {string} module */
function tryRuntime(folder, module) {
  writeFileSync(join(folder, 'game.ts'), GAME.replace('picket/runtime', module))
  const options = [
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    '--resolveJsonModule',
    '--skipDefaultLibCheck',
  ]
  output(folder, join(ROOT, 'node_modules/.bin/tsc'), [...options, 'game.ts'])
  assert.equal(output(folder, process.execPath, ['game.js']).trim(), 'moved')
}

/** Packs the runtime that an installed Picket holds, and plays its export with nothing else. @param {string} installed */
function tryRuntimePackage(installed) {
  const folder = mkdtempSync(join(scratch, 'game-'))
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
  copyFileSync(join(installed, 'generic.json'), join(folder, 'generic.json'))
  const packed = output(folder, 'npm', ['pack', join(installed, 'node_modules/picket/out/runtime')]).trim()
  output(folder, 'npm', ['install', '--no-audit', '--no-fund', `./${packed}`])
  assert.deepEqual(readdirSync(join(folder, 'node_modules')), ['.package-lock.json', 'picket-runtime'])
  tryRuntime(folder, 'picket-runtime')
}

/** @param {string} folder */
async function tryEditor(folder) {
  const name = `level-${process.pid}.picket.json`
  writeFileSync(join(folder, name), readFileSync(join(folder, LEVEL)))
  const env = { ...process.env, XDG_CONFIG_HOME: join(folder, 'profile') }
  const editor = spawn('node_modules/.bin/picket', [name], { cwd: folder, env, stdio: 'ignore' })
  const ended = new Promise((done) => editor.on('exit', done))
  try {
    const deadline = Date.now() + WINDOW_LIMIT_MS
    // The listing fails if a window goes while it is being made, so its status is passed over.
    while (!spawnSync('xwininfo', ['-root', '-tree'], { encoding: 'utf8' }).stdout.includes(name)) {
      assert.ok(editor.exitCode === null && Date.now() < deadline, `No window has ${name} in its title`)
      await setTimeout(200)
    }
  } finally {
    editor.kill()
  }
  assert.equal(await ended, 0)
}

ensureDebianPackages(['x11-utils', 'git'])
for (const source of [tarball, gitUrl]) {
  const folder = join(scratch, `游戏 from ${source.name}`)
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
  output(folder, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source()])
  trySubcommands(folder)
  tryRuntime(folder, 'picket/runtime')
  tryRuntimePackage(folder)
  await tryEditor(folder)
  console.log(`${source.name}: every subcommand, the examples, the runtime with its types and the editor work`)
}
