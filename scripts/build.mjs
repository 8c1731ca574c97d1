import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from './shell.mjs'

/** Each bundle carries the licences of the packages that are built into it. */
const license = { fileName: 'THIRD-PARTY-LICENSES.md' }

/** The TypeScript runtime: one module with no packages, and its types. */
async function buildRuntime() {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    build: {
      lib: { entry: 'shared/runtime/index.ts', formats: ['es'], fileName: 'index' },
      target: 'es2023',
      outDir: 'out/runtime',
      license,
    },
  })
  const { default: ts } = await import('typescript')
  for (const name of ['index', 'types']) {
    const { outputText } = ts.transpileDeclaration(readFileSync(join(ROOT, `shared/runtime/${name}.ts`), 'utf8'), {})
    // Node's own module resolution needs the extension.
    writeFileSync(join(ROOT, `out/runtime/${name}.d.ts`), outputText.replaceAll("'./types'", "'./types.js'"))
  }
}

async function buildEditor() {
  // Its configuration names folders from the project's.
  process.chdir(ROOT)
  await (await import('electron-vite')).build({ logLevel: 'warn', build: { license } })
}

await buildRuntime()
if (process.argv.includes('--runtime-only')) process.exit()
await buildEditor()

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
