// npm run bench -- [SUITE…] [FOLDER OF MAPS]. Each `*.bench.ts` here is a suite, run in a process of its own.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'

const suites = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''))
const args = process.argv.slice(2)
const chosen = args.filter((arg) => suites.includes(arg))
const rest = args.filter((arg) => !suites.includes(arg))
const succeeds = (nodeArgs: string[]) => spawnSync(process.execPath, nodeArgs, { stdio: 'inherit' }).status === 0

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`)
if (!succeeds(['scripts/build.mjs'])) process.exit(1)
for (const suite of chosen.length > 0 ? chosen : suites) {
  console.log(`\n${suite}`)
  if (!succeeds(['--expose-gc', '--import', 'tsx', join(import.meta.dirname, `${suite}.bench.ts`), ...rest]))
    process.exitCode = 1
}
