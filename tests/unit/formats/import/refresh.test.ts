import { edit, type Recipe } from '@shared/edit/draft'
import { applyPatch } from '@shared/edit/patch'
import { artPlacement } from '@shared/formats/import/refreshing/baseline'
import { refreshFromSource } from '@shared/formats/import/refreshing/refresh'
import type { Source } from '@shared/formats/import/source'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { expect, test } from 'vitest'
import { imported, sourceOf, tiledMap } from '../../../support/imports'
import { rowsOf } from '../../../support/levels'

const drawn = (...rows: string[]) => sourceOf('a.txt', rows.join('\n'))
const saved = (source: Source, work: Recipe = () => {}) =>
  readLevel(writeLevel(edit(imported(source).level, work).level)).level
const refreshed = (level: Level, source: Source) => edit(level, refreshFromSource(source).recipe)
const work: Recipe = (draft) => {
  draft.paint('terrain', (set) => set(1, 1, '3'.charCodeAt(0)))
  draft.put('npcs', { id: 'ann', name: 'Ann', cell: [2, 1] })
}

test('changed walls come in as one undo step, and painted cells and objects stay', () => {
  const level = saved(drawn('##..', '....'), work)
  const before = writeLevel(level)
  const after = refreshed(level, drawn('#..#', '....'))
  expect(rowsOf(after.level)).toEqual(['#..#', '.3..'])
  expect(after.level.npcs).toBe(level.npcs)
  expect(writeLevel(applyPatch(after.level, after.inverse).level)).toBe(before)
})

test('an unchanged source changes nothing', () => {
  expect(refreshed(saved(sourceOf('yard.tmx'), work), sourceOf('yard.tmx')).patch).toEqual([])
})

test('where both changed a cell the source wins, with a warning', () => {
  const { recipe, report } = refreshFromSource(drawn('....', '.#..'))
  expect(rowsOf(edit(saved(drawn('....', '....'), work), recipe).level)).toEqual(['....', '.#..'])
  expect(report.warnings).toEqual([{ key: 'import.refreshReplaced', params: { count: 1 } }])
})

test('the level follows a smaller source only as far as no work is lost', () => {
  expect(rowsOf(refreshed(saved(drawn('####', '....', '####'), work), drawn('#.')).level)).toEqual(['#..', '.3.'])
})

test('objects keep their place when an infinite map grows to the left', () => {
  const map = (x: number, data: number[]) =>
    sourceOf('a.tmj', tiledMap({ chunks: [{ x, y: 0, width: data.length / 2, height: 2, data }] }, { infinite: true }))
  const grown = map(-1, [2, 2, 1, 1, 2, 1, 1, 1])
  const level = saved(map(0, [2, 1, 1, 1, 1, 1]), work)
  expect(artPlacement(level, grown).at).toEqual({ x: -1, y: 0 })
  const after = refreshed(level, grown).level
  expect(rowsOf(after)).toEqual(['##..', '#.3.'])
  expect(after.npcs.get('ann')!.cell).toEqual([3, 1])
  expect(after.settings.origin).toEqual([-1, 0])
})

test('a level that was resized in Picket still lines up with its source', () => {
  const grids = new Map(
    Object.entries({ terrain: Buffer.from('..#.#'), danger: new Uint8Array(5), light: new Uint8Array(5) }),
  )
  const level = saved(drawn('#.#'), (draft) => draft.apply({ type: 'grids', width: 5, height: 1, grids }))
  expect(rowsOf(refreshed(level, drawn('##.')).level)).toEqual(['..##.'])
})

test('a source that has lost its tileset is refused, not taken for bare floor', () => {
  const broken = sourceOf('a.tmj', tiledMap({}, { tilesets: [{ firstgid: 1, source: 'gone.tsx' }] }))
  expect(() => refreshed(saved(sourceOf('small.tmj')), broken)).toThrow('gone.tsx cannot be found')
})
