import { fixRecipe } from '@shared/analysis/problems/fixes'
import { removeItems } from '@shared/edit/definitions'
import { edit } from '@shared/edit/draft'
import { applyPatch } from '@shared/edit/patch'
import { resizeLevel } from '@shared/edit/resize'
import { EXPORT_TARGETS } from '@shared/formats/export/target-list'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { gridOf, type Level } from '@shared/model/level'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { exportedBytes } from '../../../support/export-levels'
import { rowsOf } from '../../../support/levels'
import { problemsOnReopening, reopened } from '../../../support/repairs'

const merge = (name: string) => () => readLevel(readFileSync(`tests/fixtures/merges/${name}.picket.json`, 'utf8')).level

/** The 8×5 level of version 1, with its JSON changed. */
const changed = (change: (file) => unknown) => (): Level => {
  const file = JSON.parse(readFileSync('tests/fixtures/levels/version-1.picket.json', 'utf8'))
  change(file)
  return readLevel(JSON.stringify(file)).level
}
const objectIn = (file, id: string) => file.objects['0,0'].find((object) => object.id === id)
const troubleIn = (level: Level) => problemsOnReopening(level).map(({ code, subject }) => `${code} ${subject.id}`)

const croppedNpc = merge('merged-crop-and-npc')
const croppedRoute = changed((file) => objectIn(file, 'round').waypoints.push({ cell: [9, 3] }, { cell: [12, 3] }))
const croppedZone = changed((file) => (objectIn(file, 'hall').width = 12))
const croppedPaint = changed((file) => (file.grids.light['0,0']['0,4'] = '00000000000000070809'))
const deletedTerrain = changed((file) => (file.terrains = file.terrains.filter(({ id }) => id !== 'mud')))
const twins = changed((file) => file.objects['0,0'].push({ ...objectIn(file, 'ann'), cell: [2, 3] }))

describe.each<[string, () => Level, string[]]>([
  ['an NPC in a cropped strip', croppedNpc, ['off-map new']],
  ['waypoints in a cropped strip', croppedRoute, ['off-map round']],
  ['a zone across the edge', croppedZone, ['off-map hall']],
  [
    'a scenario that starts off the map',
    changed((file) => (file.scenarios[0].playerStart = [3, 9])),
    ['off-map alarm'],
  ],
  ['paint in a cropped strip', croppedPaint, ['layer-size light', 'off-map light']],
  ['a layer that lacks rows', changed((file) => delete file.grids.danger['0,0']['0,4']), ['layer-size danger']],
  ['cells of a deleted terrain', deletedTerrain, ['missing-definition symbol-51']],
  ['a grid with no layer', changed((file) => file.layers.pop()), ['missing-definition light']],
  ['no profile', changed((file) => (file.profiles = [])), ['missing-definition walker']],
  ['two terrains with one symbol', merge('merged-two-terrains'), ['same-symbol whm2amkjss']],
  ['an id twice', twins, ['same-id ann-2']],
  ['a layer twice', changed((file) => file.layers.push(file.layers[0])), ['same-id danger-2']],
  [
    'two players',
    changed((file) => file.objects['0,0'].push({ ...objectIn(file, 'start'), id: 'too' })),
    ['one-too-many too'],
  ],
])('a version 1 level with %s', (_, open, trouble) => {
  test('lists it through saves, which then change no byte', () => {
    expect(troubleIn(open())).toEqual(trouble)
    expect(writeLevel(reopened(open()))).toBe(writeLevel(open()))
  })

  test('is rid of it by the quick fix, and has it back on undo', () => {
    const fixes = problemsOnReopening(open()).map(({ fix }) => fixRecipe(fix!.action))
    const { level, inverse } = edit(open(), (draft) => fixes.forEach((fix) => fix(draft)))
    expect(troubleIn(level)).toEqual([])
    expect(writeLevel(level)).not.toContain('"repairs"')
    expect(troubleIn(applyPatch(level, inverse).level)).toEqual(trouble)
  })

  test('exports with no word of the repair', () => {
    for (const target of EXPORT_TARGETS) {
      expect(exportedBytes(open(), target)[0].toString()).not.toContain('repairs')
    }
  })
})

const widened = (level: Level, by: number) =>
  edit(reopened(level), resizeLevel({ width: level.width + by, height: level.height }, [0, 0])).level
const columnsOf = (level: Level) => level.patrolRoutes.get('round')!.waypoints.map(({ cell }) => cell[0])

test('what is off the map stands at its edge, and is put back when the map reaches it', () => {
  expect(croppedNpc().npcs.get('new')!.cell).toEqual([89, 40])
  expect(widened(croppedNpc(), 6).npcs.get('new')!.cell).toEqual([93, 40])
  expect(troubleIn(widened(croppedNpc(), 6))).toEqual([])
  expect([croppedZone(), widened(croppedZone(), 9)].map((level) => level.zones.get('hall')!.width)).toEqual([7, 12])
  expect(columnsOf(croppedRoute())).toEqual([1, 6, 7, 7])
  expect(columnsOf(widened(croppedRoute(), 3))).toEqual([1, 6, 9, 10])
  expect(columnsOf(widened(widened(croppedRoute(), 3), 9))).toEqual([1, 6, 9, 12])
})

test('paint off the map comes back as far as the map reaches', () => {
  const lastCosts = (level: Level) => [...gridOf(level, 'light').slice(4 * level.width + 7)]
  expect(lastCosts(croppedPaint())).toEqual([7])
  expect(lastCosts(widened(croppedPaint(), 1))).toEqual([7, 8])
  expect(lastCosts(widened(widened(croppedPaint(), 1), 2))).toEqual([7, 8, 9, 0])
})

test('moving an object that was off the map deals with it, and another edit to it does not', () => {
  const after = (changes: object) => edit(croppedNpc(), (draft) => draft.update('npcs', 'new', changes)).level
  expect(troubleIn(after({ speed: 5 }))).toEqual(['off-map new'])
  expect(troubleIn(after({ cell: [80, 40] }))).toEqual([])
  expect(reopened(after({ cell: [80, 40] })).npcs.get('new')!.cell).toEqual([80, 40])
})

test('a stand-in keeps the cells of a deleted terrain, until it is deleted too', () => {
  expect(rowsOf(reopened(deletedTerrain()))[1]).toBe('#..3.=.#')
  const { level } = edit(deletedTerrain(), (draft) => removeItems(draft, 'terrains', ['symbol-51']))
  expect([rowsOf(level)[1], troubleIn(level)]).toEqual(['#....=.#', []])
})

test('deleting either of two items that had one id deals with it', () => {
  expect([...twins().npcs.values()].map(({ cell }) => cell[0])).toEqual([1, 2])
  for (const id of ['ann', 'ann-2']) {
    expect(troubleIn(edit(twins(), (draft) => draft.remove('npcs', id)).level)).toEqual([])
  }
})

test('a layer with no paint that lacks rows is no trouble', () => {
  expect(troubleIn(changed((file) => delete file.grids.light['0,0']['0,4'])())).toEqual([])
})

test.each([1, 2])(
  'in version %i, the cells of a symbol that two terrains have go to the first, as an error',
  (version) => {
    const level = changed((file) => {
      file.formatVersion = version
      file.terrains.push({ id: 'tar', name: 'tar', symbol: '3', color: '#000000' })
    })()
    expect(rowsOf(level)[1][3]).toBe(level.terrains.get('mud')!.symbol)
    expect(problemsOnReopening(level)).toMatchObject([{ severity: 'error', cell: [3, 1], subject: { id: 'tar' } }])
  },
)
