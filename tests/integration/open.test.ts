import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { CLI, scratchFolder } from '../support/cli'
import { IS_LINUX } from '../support/system'

const LEVEL = 'examples/courtyard.picket.json'

function picketWith(env: NodeJS.ProcessEnv, ...args: string[]) {
  const options = { encoding: 'utf8', env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', ...env } } as const
  return spawnSync(process.execPath, [CLI, ...args], options)
}

// Elsewhere there is always a display.
test.runIf(IS_LINUX).each([[[]], [[LEVEL]]])('picket %j says that there is no display, with status 2', (args) => {
  const { status, stdout, stderr } = picketWith({}, ...args)
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('There is no display')])
})

test.each([
  [['gone.picket.json'], 'gone.picket.json: The file or its folder does not exist'],
  [['package.json'], 'package.json: This is not a Picket level'],
  [['simulat', LEVEL, '--seconds', '2'], 'Did you mean simulate?'],
])('picket %j says what is wrong, with status 2', (args, message) => {
  const { status, stdout, stderr } = picketWith({}, ...args)
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)])
})

test('picket FILE starts the Electron that ELECTRON_EXEC_PATH names, with its sandbox unless run as root', () => {
  // Node stands in for Electron, and prints what it was given before it can run any of it.
  const echo = join(scratchFolder(), 'echo.cjs')
  writeFileSync(
    echo,
    `if (!process.argv[1].endsWith('picket.js')) {
      require('fs').writeSync(1, [...process.argv.slice(1), process.env.ELECTRON_RUN_AS_NODE].join('\\n'))
      process.exit()
    }`,
  )
  const NODE_OPTIONS = `--require ${JSON.stringify(echo)}`
  const { status, stdout } = picketWith(
    { DISPLAY: 'any', ELECTRON_EXEC_PATH: process.execPath, NODE_OPTIONS, ELECTRON_RUN_AS_NODE: '1' },
    LEVEL,
  )
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  expect([status, stdout.trim().split('\n')]).toEqual([0, [resolve('.'), ...sandbox, resolve(LEVEL)]])
})

test('an ELECTRON_EXEC_PATH that names nothing is reported', () => {
  const { status, stderr } = picketWith({ DISPLAY: 'any', ELECTRON_EXEC_PATH: '/no/electron' })
  expect([status, stderr]).toEqual([2, expect.stringContaining('/no/electron, which does not exist')])
})
