// Runs a command with Electron at hand, under Xvfb where there is no display.
import { ensureElectron } from './electron-runtime.mjs'
import { ensureDebianPackages, hasDisplay, run } from './shell.mjs'

const SCREEN = '1600x1000x24'

const [program, ...args] = process.argv.slice(2)
const env = { ELECTRON_EXEC_PATH: ensureElectron() }
if (hasDisplay()) {
  run(program, args, env)
} else {
  ensureDebianPackages(['xvfb', 'xauth', 'fonts-dejavu-core', 'fonts-noto-cjk'])
  run('xvfb-run', ['-a', '-s', `-screen 0 ${SCREEN}`, program, ...args], { ...env, PICKET_VIRTUAL_SCREEN: SCREEN })
}
