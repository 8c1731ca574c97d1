// Serves the Phaser example from dist/phaser, which any web server could.
import { join } from 'node:path'
import { ensureDependencies } from './dependencies.mjs'
import { ROOT, run } from './shell.mjs'

ensureDependencies()
run(process.execPath, ['scripts/build.mjs'])
const { serveExample } = await import('./runtime/example.mjs')
const { resolvedUrls } = await serveExample(join(ROOT, 'dist/phaser'))
console.log(`Play at ${resolvedUrls?.local[0]}`)
