import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { preview } from 'vite'
import { ROOT } from '../shell.mjs'

/** Puts the Phaser example in a folder with all that it needs, and serves that. Picket must have been built.
 * @param {string} folder */
export function serveExample(folder) {
  cpSync(join(ROOT, 'examples/phaser'), folder, { recursive: true })
  cpSync(join(ROOT, 'node_modules/phaser/dist/phaser.esm.min.js'), join(folder, 'phaser.js'))
  cpSync(join(ROOT, 'out/runtime/index.js'), join(folder, 'picket-runtime.js'))
  const exporting = ['export', 'examples/encounters/keycard.picket.json', '--target', 'generic']
  execFileSync(process.execPath, ['out/cli/picket.js', ...exporting, '-o', join(folder, 'level.json')], { cwd: ROOT })
  return preview({ configFile: false, root: folder, build: { outDir: folder }, logLevel: 'error' })
}
