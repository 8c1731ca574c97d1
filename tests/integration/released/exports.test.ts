import { decode } from 'fast-png'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runIn } from './command'
import { fixture, pinnedJson, unpackedFolder } from './fixtures'

const folder = unpackedFolder()
const pixelsOf = (path: string) => {
  const { width, height, data } = decode(readFileSync(path))
  return { width, height, digest: createHash('sha256').update(data).digest('hex') }
}

/** Tiled lists its properties, but they are keys like any others: a reader finds each by its name. */
const readExport = (path: string) =>
  JSON.parse(readFileSync(path, 'utf8'), (key, value) =>
    key === 'properties' && path.endsWith('.tmj')
      ? Object.fromEntries(value.map((property) => [property.name, property]))
      : value,
  )

test.concurrent.each(Object.entries<{ files: string[] }>(pinnedJson('exports.json')))(
  'the %s export keeps every released key and value',
  async (target, pinned) => {
    const output = target === 'tiled' ? 'tiled.tmj' : `${target}.json`
    const result = await runIn(folder, `export @small.picket.json --target ${target} -o @${output} --json`)
    expect(result).toMatchObject({ status: 0, json: pinned })
    for (const file of pinned.files) {
      const written = join(folder, file)
      if (file.endsWith('.png')) expect(pixelsOf(written)).toEqual(pixelsOf(fixture('exports', file)))
      else expect(readExport(written)).toMatchObject(readExport(fixture('exports', file)))
    }
  },
)
