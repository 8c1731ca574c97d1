import { withSource } from '@shared/formats/import/refreshing/baseline'
import { buildLevel } from '@shared/formats/import/build'
import { guessOptions } from '@shared/formats/import/options'
import { withWallLayers } from '@shared/formats/import/rules/editing'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { Navigator } from '@shared/navigation/navigator'
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readSourceFile } from '../../electron/files/import-source'

function checkRow(folder: string, row: Record<string, string>) {
  const read = () => readSourceFile(join(folder, row.file), { level: row.level === '-' ? null : row.level })
  if (row.orientation !== 'orthogonal') return assert.throws(read, new RegExp(`This map is ${row.orientation}`))
  const source = read()
  const layer = source.layers.find(({ key }) => key === row.layer_name)
  assert.ok(layer, 'the layer is missing')
  assert.equal(layer.count + ((layer.kind !== 'objects' && layer.offMap) || 0), Number(row.count), 'count')

  const options = guessOptions(source)
  const text = writeLevel(withSource(buildLevel(source, options), row.file, source))
  assert.equal(writeLevel(readLevel(text).level), text, 'the imported level does not open as it was saved')

  if (layer.kind === 'objects') {
    // A route starts at its entity, and an empty array makes none.
    const expected = /pointArrays=(\S+)/.exec(row.notes)?.[1].split(',').map(Number) ?? []
    const lengths = layer.objects.flatMap(({ path }) => (path ? [path.points.length - 1] : []))
    if (source.format.name === 'LDtk') assert.deepEqual(lengths, expected.filter(Boolean), 'point arrays')
    return
  }
  const { level } = buildLevel(source, withWallLayers(source, options, [layer.key]))
  const blocked = new Navigator(level).router().grid.costs.filter((cost) => cost === 0).length
  assert.equal(blocked, layer.count, 'blocked cells with the layer as walls')
  // The table gives an infinite map's header, which is not its extent.
  if (!row.notes.includes('infinite')) assert.deepEqual([level.width, level.height], [+row.width, +row.height], 'size')
}

/** Imports each layer that `editors/expected.tsv` lists, and compares. */
export async function checkEditors(dataFolder: string): Promise<{ passed: number; failed: number }> {
  const folder = join(dataFolder, 'editors')
  const [header, ...lines] = readFileSync(join(folder, 'expected.tsv'), 'utf8')
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'))
  let failed = 0
  for (const line of lines) {
    const row = Object.fromEntries(header.map((key, index) => [key, line[index] ?? '']))
    try {
      checkRow(folder, row)
    } catch (error) {
      failed++
      console.error(
        `FAIL ${row.file} ${row.level} ${row.layer_name}: ${error instanceof Error ? error.message : error}`,
      )
    }
  }
  return { passed: lines.length - failed, failed }
}
