import { withSource } from '@shared/formats/import/refreshing/baseline'
import { buildLevel, warningsOf } from '@shared/formats/import/build'
import { guessOptions, type ImportOptions } from '@shared/formats/import/options'
import { readSource } from '@shared/formats/import/reading/read-source'
import type { ReadChoices, Source } from '@shared/formats/import/source'
import { translate } from '@shared/text/translate'
import { readdirSync, readFileSync } from 'node:fs'
import { rowsOf } from './levels'

const FOLDER = 'tests/fixtures/import'
export const FIXTURES = new Map(
  readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => [name, readFileSync(`${FOLDER}/${name}`)]),
)
export const fixtureText = (name: string) => FIXTURES.get(name)!.toString()

/** Reads the content, or else the fixture of that name, with the fixtures as its neighbours. */
export function sourceOf(name: string, content: string | Uint8Array = FIXTURES.get(name)!, choices: ReadChoices = {}) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content
  return readSource({ name, bytes, readNeighbour: (path) => FIXTURES.get(path) }, choices)
}

export function imported(source: Source, choose = (options: ImportOptions) => options) {
  const options = choose(guessOptions(source))
  const built = buildLevel(source, options)
  const level = withSource(built, 'source', source)
  const [leftOut, warnings] = [built.report.leftOut, warningsOf(built)].map((list) =>
    list.map((text) => translate(text)).join('\n'),
  )
  return { ...built, level, rows: rowsOf(level), leftOut, warnings }
}

/** small.tmj with some of its keys, and some of its tile layer's, replaced. */
export function tiledMap(layer: object, map: object = {}) {
  const base = JSON.parse(fixtureText('small.tmj'))
  return JSON.stringify({ ...base, layers: [{ ...base.layers[0], ...layer }], ...map })
}
