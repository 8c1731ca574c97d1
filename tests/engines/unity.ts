import { edit } from '@shared/edit/draft'
import type { Level } from '@shared/model/level'
import assert from 'node:assert/strict'
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportFiles, writeExport } from '../../electron/files/write-export'
import { ensureDotnet } from '../../scripts/engines.mjs'
import { encounterLevel, exampleLevels, lopsidedLevel } from '../support/export-levels'
import { dice, randomNavigationLevel } from '../support/navigation-levels'
import { runProgram } from './programs'
import { casesFor, randomTree, type Case } from './unity-cases'

const PACKAGE = 'engines/unity'
const RANDOM_LEVELS = 80

/** Ada, in the lopsided level, with world positions worked out by hand. */
const GUARD_CASES: Case[] = [
  ['world 1,4', '148,94 1,4'],
  ['type', 'Scout'],
  ['spawn', ''],
  ['guard 20 100', 'patrol 0,4'],
  ['close 5,2', ''],
  ['visits 7,3 400', 'true vent'],
  ['spawn', ''],
  ['guard 60 100 4.5,3.5', 'chase 3,3'],
  ['guard 80 20 2.5,4.5', 'heal 2,1'],
  // The rest of the Guard template.
  ['spawn', ''],
  ['guard 5 100 4.5,3.5', 'chase 2,4'],
  ['guard 40 100', 'search 4,3'],
  ['spawn', ''],
  ['hurt 3.5,2.5', ''],
  ['guard 40 100', 'investigate 3,2'],
  ['spawn', ''],
  ['body 3.5,2.5', ''],
  ['guard 60 100', 'search 3,2'],
]

export async function checkUnity(folder: string) {
  const files = readdirSync(PACKAGE, { recursive: true, encoding: 'utf8' }).filter((file) => !file.endsWith('.meta'))
  assert.deepEqual(
    files.filter((file) => !existsSync(join(PACKAGE, `${file}.meta`))),
    [],
    'Unity ignores a file with no .meta',
  )

  const cases: Case[] = []
  const load = async (level: Level) => {
    const path = join(folder, `${cases.length}.json`)
    await writeExport(exportFiles(level, 'unity', path))
    cases.push([`load ${cases.length}.json`, ''])
  }
  const roll = dice(7)
  const random = Array.from(
    { length: RANDOM_LEVELS },
    () =>
      edit(randomNavigationLevel(roll), (draft) =>
        draft.putAll(
          'trees',
          ['a', 'b', 'c'].map((id) => randomTree(roll, id)),
        ),
      ).level,
  )
  for (const level of [lopsidedLevel(), ...exampleLevels(), ...random]) {
    await load(level)
    cases.push(...casesFor(level, roll))
  }
  await load(lopsidedLevel())
  cases.push(...GUARD_CASES)
  await writeExport(exportFiles(encounterLevel('lights-out'), 'unity', join(folder, 'lights-out.json')))
  cases.push([
    'refuses lights-out.json',
    'The level uses what this package cannot play: compare, effects, lamps, props, useProp.',
  ])
  writeFileSync(join(folder, 'questions.txt'), cases.map(([question]) => question).join('\n'))

  const dotnet = ensureDotnet()
  const env = {
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_NOLOGO: '1',
    DOTNET_CLI_HOME: folder,
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  }
  cpSync(join(import.meta.dirname, 'dotnet'), folder, { recursive: true })
  cpSync(join(PACKAGE, 'Runtime/Core'), join(folder, 'Core'), { recursive: true })
  runProgram(
    dotnet,
    ['build', join(folder, 'Checks'), '-c', 'Release', '-o', join(folder, 'bin'), '--disable-build-servers', '-v', 'q'],
    env,
  )
  const answers = runProgram(dotnet, [join(folder, 'bin/Checks.dll'), folder], env).split(/\r?\n/)

  const wrong = cases.flatMap(([question, answer], line) =>
    answers[line] === answer ? [] : [`line ${line + 1}: ${question}\n  editor: ${answer}\n  C#:     ${answers[line]}`],
  )
  assert.ok(wrong.length === 0, `${wrong.length} answers differ:\n${wrong.slice(0, 8).join('\n')}`)
  const count = (kind: string, unlike = /^$/) =>
    cases.filter(([question, answer]) => question.startsWith(kind) && !unlike.test(answer)).length
  assert.ok(count('route', /^invalid/) >= 2000)
  return `the same ${count('route')} routes with their smoothed points (${count('route', /^invalid/)} valid), ${count('sight')} sight lines, ${count('cover')} cover choices (${count('cover', /^none/)} with cover) and ${count('tree')} tree runs`
}
