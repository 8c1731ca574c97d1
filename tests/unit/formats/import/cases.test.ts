import { edit } from '@shared/edit/draft'
import { storedSource } from '@shared/formats/import/refreshing/baseline'
import { isBehindSource, refreshFromSource } from '@shared/formats/import/refreshing/refresh'
import { readLevel } from '@shared/model/file/read'
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { readSourceFile } from '../../../../electron/files/import-source'
import { drawn, picture } from '../../../support/drawn-maps'
import { exportedJson } from '../../../support/export-levels'
import { sourceOf } from '../../../support/imports'

const FOLDER = 'tests/fixtures/import/cases'
const CASES: Record<string, never>[] = JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'))
const caseOf = (file: string, roles?: Record<string, string>) => drawn(readSourceFile(`${FOLDER}/${file}`), roles)

test.each(CASES)('$file: $right', ({ file, right: _right, open = [], ...expected }) => {
  const { level, rows } = caseOf(file)
  const isBlocked = (symbol: string) =>
    [...level.terrains.values()].some((each) => each.symbol === symbol && each.blocked)
  const walls = rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (isBlocked(symbol) ? [[x, y]] : [])))
  const npcs = [...level.npcs.values()]
  expect({
    walls,
    wallCount: walls.length,
    npcs: npcs.map(({ cell }) => cell),
    routedNpcs: npcs.filter(({ routeId }) => routeId).length,
    players: [...level.markers.values()].filter(({ role }) => role === 'player').length,
    coverPoints: level.coverPoints.size,
    waypoints: Array.from(level.patrolRoutes.values(), ({ waypoints }) => waypoints.length),
  }).toMatchObject(expected)
  for (const cell of open) expect(walls).not.toContainEqual(cell)
})

test('only the cases that leave a doubt, or have no walls, get a warning', () => {
  const doubtsOf = (file: string) => caseOf(file).doubts.map(({ text }) => text.key)
  const warned = CASES.map(({ file }) => file).filter((file) => doubtsOf(file).some((key) => key !== 'import.noWalls'))
  expect(warned).toEqual(['template-shape.tmx', 'two-unnamed-values.ldtk', 'thin-edge-shape.tmx'])
})

test('a class gives its defaults, and a list and a class keep the types of what they hold', () => {
  expect([...caseOf('classes/class-default.tmx').level.npcs.values()]).toMatchObject([{ speed: 7 }])
  const [{ properties }] = caseOf('list.tmx').level.npcs.values()
  expect(properties.map(({ value }) => JSON.parse(String(value)))).toEqual([['key', 10], { hp: 5, boss: false }])
})

test('an instance’s own line is walked back and forth', () => {
  expect([...caseOf('template-shape.tmx').level.patrolRoutes.values()]).toMatchObject([{ mode: 'backAndForth' }])
})

test('the Godot and Tiled exports keep the tile size, and Unity keeps its world units', () => {
  const { level } = caseOf('px32.tmx')
  expect(exportedJson(level, 'godot').cellSize).toBe(32)
  expect(exportedJson(level, 'tiled').tilewidth).toBe(32)
  expect(exportedJson(level, 'unity').cellSize).toBe(1)
  const resized = edit(level, (draft) => draft.updateSettings({ cellSize: 64 })).level
  expect(exportedJson(resized, 'godot').cellSize).toBe(64)
})

test('thin shapes are said to be left open, and block on a finer grid or by a rule', () => {
  expect(caseOf('thin-edge-shape.tmx').warnings).toMatch(/thin edges \(12\).*--role "shapes:thin=wall"/)
  expect(caseOf('thin-edge-shape.tmx', { 'shapes:thin': 'wall' }).picture).toEqual([
    '......',
    '######',
    '######',
    '......',
  ])
})

test('a maze is walls, and one rule each says what three entities are', () => {
  expect(caseOf('unguessed-layer-name.tmx').picture).toEqual(['######', '......', '......', '######'])
  const { picture } = caseOf('entity-names.ldtk', { Water: 'wall', Slime: 'npc', Hostiles: 'npc' })
  expect(picture).toEqual(['##..', '.N..', '..N.'])
})

describe('a level that the first release imported', () => {
  // Each case as commit 145b4a4 imported it, and two more with choices made in its dialog.
  const released: { file: string; level: string }[] = JSON.parse(
    gunzipSync(readFileSync('tests/fixtures/import/first-release.json.gz')).toString(),
  )

  test.each(released)('$file stays as it is while its source does', ({ file, level: text }) => {
    const { level } = readLevel(text)
    const source = readSourceFile(`${FOLDER}/${file}`, storedSource(level).options)
    expect(edit(level, refreshFromSource(source).recipe).patch).toEqual([])
    expect(isBehindSource(level, source)).toBe(false)
    expect(exportedJson(level, 'godot').cellSize).toBe(1)
  })

  test('takes a change in its source by the choices that it was imported with', () => {
    const { level } = readLevel(released.findLast(({ file }) => file === 'entity-names.ldtk')!.level)
    const moved = readFileSync(`${FOLDER}/entity-names.ldtk`, 'utf8').replace('"px": [16, 0]', '"px": [48, 16]')
    const source = sourceOf('a.ldtk', moved, storedSource(level).options)
    expect(isBehindSource(level, source)).toBe(true)
    expect(picture(edit(level, refreshFromSource(source).recipe).level)).toEqual(['....', '...#', '....'])
  })
})
