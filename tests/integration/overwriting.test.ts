import { edit, type Recipe } from '@shared/edit/draft'
import { possibleFileNames } from '@shared/formats/export/earlier-export'
import { EXPORT_TARGETS } from '@shared/formats/export/target-list'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { TERRAIN_GRID } from '@shared/model/level'
import * as fs from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { picket, scratchFolder } from '../support/cli'
import { lopsidedLevel } from '../support/export-levels'
import { levelFile, wallsIn, yard } from '../support/files'
import { FIXTURES, fixtureText } from '../support/imports'
import { linkTo } from '../support/system'

const importedFolders = new Map<string, string>()

/** Each source is imported once, and the tests work on copies. */
function importedFolder(source: string) {
  const folder = importedFolders.get(source) ?? scratchFolder()
  if (importedFolders.has(source)) return folder
  for (const [name, bytes] of FIXTURES) fs.writeFileSync(join(folder, name), bytes)
  expect(picket('import', join(folder, source), '-o', join(folder, 'castle.picket.json')).status).toBe(0)
  importedFolders.set(source, folder)
  return folder
}

/** The artist's files, with `source` imported as castle.picket.json, and a level that has nothing to do with them. */
function studio(source = 'yard.tmx') {
  const folder = scratchFolder()
  const at = (name: string) => join(folder, name)
  fs.cpSync(importedFolder(source), folder, { recursive: true })
  const level = at('castle.picket.json')
  const other = levelFile(yard([1, 1]), 'other.picket.json', folder)
  const contents = () =>
    Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(at(name), 'latin1')]))
  const refuses = (args: string[], cause: string) => {
    const before = contents()
    expect(picket(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
    expect(contents()).toEqual(before)
  }
  return { at, level, other, contents, refuses }
}

const editFile = (file: string, recipe: Recipe) =>
  fs.writeFileSync(file, writeLevel(edit(readLevel(fs.readFileSync(file, 'utf8')).level, recipe).level))

describe('a command refuses to replace', () => {
  test.each([
    ['export', (level: string, out: string) => ['export', level, '--target', 'tiled', '-o', out]],
    ['analyze', (level: string, out: string) => ['analyze', level, '--seconds', '1', '--png', out]],
    ['test', (level: string, out: string) => ['test', level, '--junit', out]],
  ])('the source, what it needs, a level or a project, until %s is forced', (_, command) => {
    const { at, level, other, refuses } = studio()
    fs.writeFileSync(at('game.picket-project.json'), '{"levels":[]}')
    refuses(command(level, at('yard.tmx')), '“yard.tmx”, the source of a level')
    refuses(command(level, at('yard.png')), '“yard.png”, which “yard.tsx” needs')
    refuses(command(level, other), 'a level, “other.picket.json”')
    refuses(command(level, at('game.picket-project.json')), 'a project, “game.picket-project.json”')
    expect(picket(...command(level, at('yard.tmx')), '--force').status).toBe(0)
    expect(fs.readFileSync(at('yard.tmx'), 'utf8')).not.toBe(fixtureText('yard.tmx'))
  })

  test('the map that it imports, or that map’s tileset, template or image', () => {
    const { at, refuses } = studio('grid.csv')
    for (const name of ['yard.tmx', 'yard.tsx', 'guard.tx', 'yard.png'])
      refuses(['import', at('yard.tmx'), '-o', at(name)], `would replace “${name}”`)
    expect(picket('import', at('yard.tmx'), '-o', at('yard.png'), '--force').status).toBe(0)
  })

  test('a file under another of its names', () => {
    const { at, level, other, refuses } = studio('grid.csv')
    refuses(['export', level, '-o', linkTo(other, 'game.json')], 'a level, “other.picket.json”')
    refuses(['import', at('room.txt'), '-o', linkTo(at('arena.map'))], '“arena.map”')
    for (const file of [other, at('grid.csv')]) {
      const hardLink = join(scratchFolder(), 'game.json')
      fs.linkSync(file, hardLink)
      refuses(['export', level, '-o', hardLink], basename(file))
    }
    // Where the disk tells the cases apart, this is a new file.
    const isSameFile = fs.existsSync(at('GRID.CSV'))
    expect(picket('export', level, '-o', at('GRID.CSV')).status).toBe(isSameFile ? 2 : 0)
    expect(fs.readFileSync(at('grid.csv'), 'utf8')).toBe(fixtureText('grid.csv'))
    refuses(['export', level, '-o', at('NEW.PICKET.JSON')], 'kept for Picket’s own levels')
  })

  test('the source or the reference image of a neighbouring level', () => {
    const { at, level, other, refuses } = studio('yard.png')
    fs.writeFileSync(at('sketch.png'), FIXTURES.get('yard.png')!)
    const json = JSON.parse(fs.readFileSync(level, 'utf8'))
    fs.writeFileSync(
      level,
      JSON.stringify({ ...json, settings: { ...json.settings, reference: { path: 'sketch.png' } } }),
    )
    refuses(['analyze', other, '--png', at('yard.png')], '“yard.png”, the source')
    refuses(['analyze', other, '--png', at('sketch.png')], '“sketch.png”, the reference image')
  })

  test('another editor’s map that no level nearby names, or a level under a plain name', () => {
    const { at, level, other, refuses } = studio('grid.csv')
    refuses(['export', level, '--target', 'tiled', '-o', at('small.tmj')], 'saved in another program (Tiled)')
    fs.renameSync(other, at('plain.json'))
    refuses(['export', level, '-o', at('plain.json')], 'a level, “plain.json”')
  })

  test('an image that a source names but does not draw, with an export’s side file', () => {
    const { at, level, refuses } = studio('keep.ldtk')
    const project = JSON.parse(fixtureText('keep.ldtk'))
    project.defs.tilesets = [{ uid: 900, tileGridSize: 8, relPath: 'out.tiles.png' }]
    fs.writeFileSync(at('keep.ldtk'), JSON.stringify(project))
    fs.writeFileSync(at('out.tiles.png'), FIXTURES.get('yard.png')!)
    refuses(['export', level, '--target', 'tiled', '-o', at('out.tmj')], '“out.tiles.png”, which “keep.ldtk” needs')
  })
})

describe('exporting again', () => {
  test.each(EXPORT_TARGETS)('replaces the earlier %s export', (target) => {
    const level = levelFile(lopsidedLevel())
    const out = join(level, '..', 'out.json')
    const run = () => picket('export', level, '--target', target, '-o', out, '--json')
    expect(
      run()
        .json()
        .files.map((path: string) => basename(path)),
    ).toEqual(possibleFileNames(target, 'out.json'))
    const before = fs.readFileSync(out, 'utf8')
    editFile(level, (draft) => draft.updateSettings({ cellSize: 24 }))
    expect(run().status).toBe(0)
    expect(fs.readFileSync(out, 'utf8')).not.toBe(before)
  })

  test('goes on after a neighbour imported the export, but not from that neighbour, nor once it was saved in Tiled', () => {
    const { at, other, refuses } = studio()
    const exportOf = (level: string) => ['export', level, '--target', 'tiled', '-o', at('out.tmj')]
    picket(...exportOf(other))
    picket('import', at('out.tmj'), '-o', at('back.picket.json'))
    expect(picket(...exportOf(other)).status).toBe(0)
    refuses(exportOf(at('back.picket.json')), '“out.tmj”, the source')
    const sorted = Object.entries(JSON.parse(fs.readFileSync(at('out.tmj'), 'utf8'))).sort(([a], [b]) =>
      a < b ? -1 : 1,
    )
    fs.writeFileSync(at('out.tmj'), JSON.stringify(Object.fromEntries(sorted)))
    refuses(exportOf(other), '“out.tmj”')
  })

  test('that fails leaves the earlier export as it was, and no file of its own', () => {
    const { at, other, refuses } = studio()
    const args = ['export', other, '--target', 'tiled', '-o', at('out.tmj')]
    picket(...args)
    fs.writeFileSync(other, writeLevel(lopsidedLevel()))
    fs.chmodSync(at('out.tmj'), 0o444)
    refuses(args, 'read-only')
  })
})

describe('an import onto a level', () => {
  test.each<[string, Recipe]>([
    ['a painted cell', (draft) => draft.paint(TERRAIN_GRID, (set) => set(0, 0, '^'.charCodeAt(0)))],
    ['an NPC', (draft) => draft.put('npcs', { id: 'ann', name: 'Ann', cell: [1, 0] })],
    ['a changed terrain', (draft) => draft.update('terrains', 'mud', { cost: 77 })],
    ['a setting', (draft) => draft.updateSettings({ catchDistance: 2 })],
  ])('with %s says so and keeps a copy', (_, recipe) => {
    const { at, level, contents } = studio()
    const imported = contents()['castle.picket.json']
    editFile(level, recipe)
    const worked = contents()['castle.picket.json']
    const result = picket('import', at('yard.tmx'), '-o', level, '--json')
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining(`kept as ${level}.bak`) })
    expect(result.json().copy).toBe(`${level}.bak`)
    expect(contents()).toMatchObject({ 'castle.picket.json': imported, 'castle.picket.json.bak': worked })
  })

  test('that was drawn by hand keeps a copy that opens, and never replaces an earlier copy', () => {
    const { at, other } = studio()
    picket('import', at('grid.csv'), '-o', other)
    fs.writeFileSync(other, writeLevel(yard([2, 2])))
    picket('import', at('grid.csv'), '-o', other)
    expect([wallsIn(`${other}.bak`), wallsIn(`${other}.2.bak`)]).toEqual([['1,1'], ['2,2']])
    expect(picket('check', `${other}.bak`).status).toBe(0)
  })

  test('that is only what its source gave keeps no copy, whatever the source or the options have become', () => {
    const { at, level, contents } = studio()
    const names = Object.keys(contents())
    const copyAfter = (...args: string[]) => picket('import', ...args, '-o', level, '--json').json().copy
    expect(copyAfter(at('yard.tmx'), '--walls', 'props')).toBeNull()
    fs.writeFileSync(at('grid.csv'), '0,1,7')
    expect(copyAfter(at('grid.csv'))).toBeNull()
    fs.writeFileSync(at('grid.csv'), '0,4\n1,1')
    expect(copyAfter(at('grid.csv'))).toBeNull()
    expect(Object.keys(contents())).toEqual(names)
  })

  test('that cannot be written leaves no copy', () => {
    const { at, other, refuses } = studio()
    fs.chmodSync(other, 0o444)
    refuses(['import', at('grid.csv'), '-o', other], 'read-only')
  })
})
