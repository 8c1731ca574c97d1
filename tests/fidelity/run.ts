// npm run test:fidelity -- [FILE…]  Plays levels in the editor's simulation, the web runtime, and C# on .NET and on Mono.
// With no file it plays the examples and PICKET_SEEDS random levels for PICKET_SECONDS, and then a port with one constant changed.
import assert from 'node:assert/strict'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import { ensureMono } from '../../scripts/engines.mjs'
import { buildRuntime } from '../../scripts/runtime/build.mjs'
import { dotnetIn, startProgram } from '../engines/dotnet'
import { exportedJson } from '../support/export-levels'
import { firstDifference, playInEditor } from './editor'
import { exampleFiles, jobsOfFile, randomJob, type Job, type Trace } from './jobs'
import { playOnWeb } from './web'

const SEEDS = Number(process.env.PICKET_SEEDS ?? 200)
const MUTATION = { file: 'Core/Simulation/Movement/Crowd.cs', from: 'ElbowRoom = 0.02;', to: 'ElbowRoom = 0.0200001;' }

type CSharp = (...args: string[]) => Promise<string[]>
interface Played {
  job: Job
  /** The job's file, for C#. */
  path: string
  web: Trace
  saveOnWeb(tick: number): string
}

const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '.', file))
const folder = mkdtempSync(join(tmpdir(), 'picket-fidelity-'))

async function buildPort(name: string, mutation?: typeof MUTATION) {
  const dotnet = dotnetIn(join(folder, name))
  if (mutation) {
    const path = join(folder, name, mutation.file)
    const source = readFileSync(path, 'utf8')
    assert.ok(source.includes(mutation.from), `${mutation.file} no longer has “${mutation.from}”`)
    writeFileSync(path, source.replace(mutation.from, mutation.to))
  }
  await dotnet.build('Play')
  return {
    '.NET': ((...args) => dotnet.run('Play', ...args)) as CSharp,
    Mono: ((...args) => startProgram('mono', [dotnet.assembly('Play'), ...args])) as CSharp,
  }
}

async function playAllOnWeb(jobs: Job[]): Promise<Played[]> {
  await buildRuntime()
  const { startGame } = await import(pathToFileURL('out/runtime/index.js').href)
  let exports: { level: unknown; generic: unknown; path: string } | undefined
  return jobs.map((job, index) => {
    const { level, played: _played, ...given } = job
    if (exports?.level !== level) {
      exports = { level, generic: exportedJson(level, 'generic'), path: join(folder, `${index}.unity.json`) }
      writeFileSync(exports.path, JSON.stringify(exportedJson(level, 'unity')))
    }
    const [{ generic }, path] = [exports, join(folder, `${index}.json`)]
    const web = playOnWeb(startGame, generic, job).trace
    writeFileSync(path, JSON.stringify({ ...given, export: exports.path, saved: web.saved }))
    return { job, path, web, saveOnWeb: (tick) => playOnWeb(startGame, generic, job, tick).game.save() }
  })
}

const tracesOf = async (run: CSharp, all: Played[]): Promise<Trace[]> =>
  (await run('trace', ...all.map(({ path }) => path))).map((line) => JSON.parse(line))

/** The last value of a save is its playtest, whose JSON each language lays out in its own way. */
function contentOf(saved: string) {
  const { level, values } = JSON.parse(saved)
  return [level, values.slice(0, -1), JSON.parse(values.at(-1) || 'null')]
}

/** What is wrong with a trace, if anything. */
async function faultOf({ job, web }: Played, editor: string[], trace: Trace, saveOn: (tick: number) => unknown) {
  const tick = editor.findIndex((digest, index) => digest !== trace.digests[index])
  if (tick >= 0)
    return `tick ${tick}: ${firstDifference(playInEditor(job, web.playtest, tick).simulation, String(await saveOn(tick)))}`
  const viewTick = web.views.findIndex((view, index) => view !== trace.views[index])
  if (viewTick >= 0) return `tick ${viewTick}: its events or what its API reads differ from the web runtime's`
  if (trace.hash !== web.hash) return `its trace hash is ${trace.hash}`
  if (!isDeepStrictEqual(contentOf(trace.saved), contentOf(web.saved))) return "its save is not the web runtime's"
  if (!isDeepStrictEqual(JSON.parse(trace.playtest ?? 'null'), JSON.parse(web.playtest ?? 'null')))
    return "its playtest is not the web runtime's"
  return trace.selfTest?.[0]
}

const faultInCSharp = (run: CSharp, played: Played, editor: string[], trace: Trace) =>
  faultOf(played, editor, trace, async (tick) => (await run('save', String(tick), played.path))[0])

async function checkMutation(run: CSharp, all: Played[], editor: string[][]) {
  const sample = all.slice(-20)
  const traces = await tracesOf(run, sample)
  for (const [index, played] of sample.entries()) {
    const fault = await faultInCSharp(run, played, editor[all.indexOf(played)], traces[index])
    if (fault)
      return console.log(`With “${MUTATION.to}” in the port it fails, as it must: ${played.job.name}, ${fault}`)
  }
  console.error(`FAILED: the check did not notice “${MUTATION.to}” in the port.`)
  process.exitCode = 1
}

async function check() {
  ensureMono()
  const named = (files.length > 0 ? files : exampleFiles()).flatMap(jobsOfFile)
  const random = files.length > 0 ? [] : Array.from({ length: SEEDS }, (_, index) => randomJob(index + 1))
  // The other programs run while this one plays.
  const [port, all] = await Promise.all([buildPort('port'), playAllOnWeb([...named, ...random])])
  const running = Promise.all(
    Object.entries(port).map(async ([name, run]) => ({ name, run, traces: await tracesOf(run, all) })),
  )
  const mutating = random.length > 0 ? buildPort('mutant', MUTATION) : undefined
  const editor = all.map(({ job, web }) => playInEditor(job, web.playtest).digests)
  const [runtimes, mutant] = await Promise.all([running, mutating])
  for (const [index, played] of all.entries()) {
    const { job, web, saveOnWeb } = played
    const faults = [['web', await faultOf(played, editor[index], web, saveOnWeb)]]
    for (const { name, run, traces } of runtimes)
      faults.push([name, await faultInCSharp(run, played, editor[index], traces[index])])
    for (const [name, fault] of faults.filter(([, each]) => each)) {
      console.error(`FAILED ${job.name}, ${name}, ${fault}`)
      process.exitCode = 1
    }
    if (index < named.length && faults.every(([, fault]) => !fault))
      console.log(`${web.hash}  ${job.name} (${job.ticks} ticks)`)
  }
  if (process.exitCode) return
  const ticks = all.reduce((sum, { job }) => sum + job.ticks + 1, 0)
  console.log(
    `The editor, the web runtime, .NET and Mono agree on all ${ticks} ticks of ${named.length} scenarios and ${random.length} random levels.`,
  )
  if (mutant) await checkMutation(mutant['.NET'], all, editor)
}

await check()
if (process.exitCode) console.error(`The files are in ${folder}`)
else rmSync(folder, { recursive: true })
