import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { ROOT, run } from './shell.mjs'

if (!process.argv.includes('--cli-only')) run('electron-vite', ['build', '--logLevel', 'warn'])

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
    rolldownOptions: { output: { entryFileNames: 'picket.js', banner: '#!/usr/bin/env node' } },
  },
})
chmodSync(join(ROOT, 'out/cli/picket.js'), 0o755)
