import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { buildReview } from './review.mjs'
import { buildRuntime } from './runtime/build.mjs'
import { ROOT } from './shell.mjs'

/** Each bundle carries the licences of the packages that are built into it. */
const license = { fileName: 'THIRD-PARTY-LICENSES.md' }

async function buildEditor() {
  // Its configuration names folders from the project's.
  process.chdir(ROOT)
  await (await import('electron-vite')).build({ logLevel: 'warn', build: { license } })
}

await buildRuntime()
if (process.argv.includes('--runtime-only')) process.exit()
await buildEditor()
await buildReview()

// The command is one file that runs under plain Node, with no Electron and no packages.
await build({
  configFile: false,
  root: ROOT,
  logLevel: 'warn',
  resolve: { alias: { '@shared': join(ROOT, 'shared') } },
  ssr: { noExternal: true },
  build: {
    ssr: 'electron/cli/index.ts',
    target: 'node20',
    outDir: 'out/cli',
    license,
    rolldownOptions: { output: { entryFileNames: 'picket.js', banner: '#!/usr/bin/env node' } },
  },
})
chmodSync(join(ROOT, 'out/cli/picket.js'), 0o755)
