import { byId } from '@shared/model/level'
import * as source from '@shared/runtime'
import { CATALOGUE } from '@shared/text/catalogue'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { EDITOR_KEYS } from '../../scripts/runtime/editor-only.mjs'
import { encounterLevels, exampleLevels, exportedJson, heistLevels } from '../support/export-levels'
import { depot, playDepot, steps } from '../support/games'

const MOST_BYTES = 120_000

const bundle = readFileSync('out/runtime/index.js', 'utf8')
const built: typeof source = await import(pathToFileURL(resolve('out/runtime/index.js')).href)

describe('the built web runtime', () => {
  test('is within its size', () => expect(Buffer.byteLength(bundle)).toBeLessThanOrEqual(MOST_BYTES))

  test('is a package that needs no other', () => {
    const manifest = JSON.parse(readFileSync('out/runtime/package.json', 'utf8'))
    expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual([])
    expect(bundle).not.toMatch(/\b(import|require)\b/)
  })

  test("holds none of the editor's sentences, in either language", () => {
    const sentences = Object.values(CATALOGUE).flatMap((entry) => entry.filter((text) => /[.。]$/.test(text)))
    expect(sentences.length).toBeGreaterThan(100)
    expect(sentences.filter((text) => bundle.includes(text))).toEqual([])
  })

  test('reads none of the keys that its build leaves out', () => {
    expect(EDITOR_KEYS.filter((key) => new RegExp(`\\.${key}\\b|[{,]${key}[:,}]`).test(bundle))).toEqual([])
  })

  test('plays every scenario of the examples as the source does', () => {
    const levels = [...exampleLevels(), ...encounterLevels(), ...heistLevels()].filter(({ npcs }) => npcs.size < 100)
    for (const level of levels) {
      const data = exportedJson(level, 'generic')
      for (const scenario of byId(level.scenarios)) {
        const [expected, actual] = [source, built].map(({ startGame }) => {
          const game = startGame(data, { scenario: JSON.stringify(scenario) })
          return [steps(game, 200), game.npcs(), game.doors(), game.props(), game.save()]
        })
        expect(actual, `${level.settings.name}: ${scenario.name}`).toEqual(expected)
      }
    }
  })
})

/** Each copy of the value in which one part is replaced. Of a list only the first entry of each `type` is looked into. */
function* spoiled(value: unknown, by: unknown): Generator<unknown> {
  yield by
  if (typeof value !== 'object' || value === null) return
  const isList = Array.isArray(value)
  if (by === null) yield isList ? [...value, value[0]] : { ...value, mine: 1 }
  for (const [key, part] of Object.entries(value)) {
    if (isList && value.findIndex((entry) => entry?.type === part?.type) !== Number(key)) continue
    for (const next of spoiled(part, by)) yield Object.assign(isList ? [...value] : { ...value }, { [key]: next })
  }
}

/** The state that the game starts in, or what is said to be wrong. The advice after that is each checker's own. */
function outcomeOf(start: () => source.Game) {
  try {
    return start().digest()
  } catch (error) {
    return String(error).replace(/(?<=is wrong).*/s, '')
  }
}

describe.each([[undefined], [null], [-1.5], [1e10], ['a b'], [[]]])('with %j in any one place', (by) => {
  const data = exportedJson(depot(), 'generic')

  test('the built runtime takes or refuses an export as zod does', () => {
    for (const each of spoiled(data, by))
      expect(outcomeOf(() => built.startGame(each))).toBe(outcomeOf(() => source.startGame(each)))
  })

  test('the built runtime takes or refuses a scenario as zod does', () => {
    const events = [{ type: 'setVariable', at: 0, variableId: 'spot', value: { place: 'mast' } }]
    const whole = { id: 'a', name: '', npcHealth: { ann: 50 }, events, playtest: JSON.parse(playDepot().playtest()) }
    for (const each of spoiled(whole, by)) {
      const options = { scenario: JSON.stringify(each) }
      expect(outcomeOf(() => built.startGame(data, options))).toBe(outcomeOf(() => source.startGame(data, options)))
    }
  })
})
