// Checks Picket against outside data that is not part of the project: npm run test:corpus -- DIR
import { existsSync, readdirSync } from 'node:fs'
import { resolve } from 'node:path'

const folder = process.argv[2] ?? '../shared/data'
if (!existsSync(folder)) {
  console.error(`${resolve(folder)} does not exist. Usage: npm run test:corpus -- DIR`)
  process.exit(2)
}

type Check = (dataFolder: string) => Promise<{ passed: number; failed: number }>

/** A suite is a file here, NAME.ts, that exports `checkName`. */
const suites: { name: string; check: Check }[] = []
for (const file of readdirSync(import.meta.dirname).filter((file) => file !== 'run.ts')) {
  const name = file.replace(/\.ts$/, '')
  const check = (await import(`./${file}`))[`check${name[0].toUpperCase()}${name.slice(1)}`]
  if (check) suites.push({ name, check })
}

const total = { passed: 0, failed: 0 }
for (const { name, check } of suites) {
  const { passed, failed } = await check(resolve(folder))
  console.log(`${name}: ${passed} agree, ${failed} do not`)
  total.passed += passed
  total.failed += failed
}
console.log(`${total.passed} passed, ${total.failed} failed`)
process.exitCode = total.failed > 0 || total.passed === 0 ? 1 : 0
