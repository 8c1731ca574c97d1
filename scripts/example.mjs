// npm run example -- [EXPORT…]  Serves the Phaser example from dist/phaser, which any web server could.
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ensureDependencies } from './dependencies.mjs'
import { ROOT, run } from './shell.mjs'

const exports = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '.', path))
const missing = exports.find((path) => !existsSync(path))
if (missing) {
  console.error(`There is no ${missing}. Export the level with the target “generic”, and name that file.`)
  process.exit(2)
}
ensureDependencies()
run(process.execPath, ['scripts/build.mjs'])
const { serveExample } = await import('./runtime/example.mjs')
const { resolvedUrls } = await serveExample(join(ROOT, 'dist/phaser'), exports)
console.log(`Play at ${resolvedUrls?.local[0]}`)
