import { edit } from '@shared/edit/draft'
import type { Level } from '@shared/model/level'
import assert from 'node:assert/strict'
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportFiles, writeExport } from '../../electron/files/write-export'
import { exampleLevels, lopsidedLevel } from '../support/export-levels'
import { depot } from '../support/games'
import { dice, randomNavigationLevel } from '../support/navigation-levels'
import { dotnetIn, UNITY_PACKAGE } from './dotnet'
import { API_CASES, guardAlone, numberCases } from './unity-api'
import { casesFor, randomTree, type Case } from './unity-cases'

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
  // A game's own node walks it through the vent.
  ['spawn', ''],
  ['errand 7,3', 'true'],
  // One of its nodes walks another body, and it is the leaves of a tree that the game ticks.
  ['spawn', ''],
  ['escort 4,0', 'patrol 4,0'],
  ['otherTree 7,1', 'patrol 6,4'],
]

export async function checkUnity(folder: string) {
  const files = readdirSync(UNITY_PACKAGE, { recursive: true, encoding: 'utf8' }).filter(
    (file) => !file.endsWith('.meta'),
  )
  assert.deepEqual(
    files.filter((file) => !existsSync(join(UNITY_PACKAGE, `${file}.meta`))),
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
  for (const example of exampleLevels()) {
    for (const id of [...example.npcs.keys()].slice(0, 4)) {
      const { level, track } = guardAlone(example, id, roll)
      await load(level)
      cases.push(['spawn', ''], track)
    }
  }
  await writeExport(exportFiles(depot(), 'unity', join(folder, 'depot.json')))
  cases.push(...API_CASES, ...numberCases(roll))
  writeFileSync(join(folder, 'questions.txt'), cases.map(([question]) => question).join('\n'))

  const dotnet = dotnetIn(folder)
  for (const part of ['Runtime/Unity', 'Editor'])
    cpSync(join(UNITY_PACKAGE, part), join(folder, 'Unity'), { recursive: true })
  await dotnet.build('Checks', true)
  const answers = await dotnet.run('Checks', folder)
  const wrong = cases.flatMap(([question, answer], line) =>
    answers[line] === answer ? [] : [`line ${line + 1}: ${question}\n  editor: ${answer}\n  C#:     ${answers[line]}`],
  )
  assert.ok(wrong.length === 0, `${wrong.length} answers differ:\n${wrong.slice(0, 8).join('\n')}`)
  const count = (kind: string, unlike = /^$/) =>
    cases.filter(([question, answer]) => question.startsWith(kind) && !unlike.test(answer)).length
  assert.ok(count('route', /^invalid/) >= 2000)
  return `the same ${count('route')} routes with their smoothed points (${count('route', /^invalid/)} valid), ${count('sight')} sight lines, ${count('cover')} cover choices (${count('cover', /^none/)} with cover), ${count('tree')} tree runs and ${count('track')} tracks of a Guard; the components compile against the stub`
}
