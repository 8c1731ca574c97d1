import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { preview } from 'vite'
import { ROOT } from '../shell.mjs'

const HEIST = 'examples/heist/heist.picket-project.json'
const SUFFIX = '.generic.json'

/** Puts the Phaser example in a folder with all that it needs, and serves that. Picket must have been built.
 * @param {string} folder
 * @param {string[]} exports The `generic` exports to play. With none, it plays the heist. */
export function serveExample(folder, exports = []) {
  const levels = join(folder, 'levels')
  rmSync(levels, { recursive: true, force: true })
  cpSync(join(ROOT, 'examples/phaser'), folder, { recursive: true })
  cpSync(join(ROOT, 'node_modules/phaser/dist/phaser.esm.min.js'), join(folder, 'phaser.js'))
  cpSync(join(ROOT, 'out/runtime/index.js'), join(folder, 'picket-runtime.js'))
  for (const path of exports) cpSync(path, join(levels, basename(path).replace(/(\.generic)?(\.json)?$/, SUFFIX)))
  if (exports.length === 0)
    execFileSync(process.execPath, ['out/cli/picket.js', 'export', HEIST, '-o', levels], { cwd: ROOT })
  const names = readdirSync(levels).map((file) => basename(file, SUFFIX))
  writeFileSync(join(folder, 'levels.json'), JSON.stringify(names.sort()))
  return preview({ configFile: false, root: folder, build: { outDir: folder }, logLevel: 'error' })
}
