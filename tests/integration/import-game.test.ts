import { readFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { mapsOfGame } from '../../electron/files/game-maps'
import { openLevel } from '../../electron/files/open-level'
import { readProjectFile } from '../../electron/files/project-files'
import { picket, scratchFolder } from '../support/cli'
import { entities, entity, intGrid, ldtkText, objects, picture, spot, tiledText, tiles } from '../support/drawn-maps'

function folderWith(files: Record<string, string>) {
  const folder = scratchFolder()
  const at = (name: string) => join(folder, name)
  const write = (name: string, text: string) => (
    mkdirSync(dirname(at(name)), { recursive: true }),
    writeFileSync(at(name), text)
  )
  for (const [name, text] of Object.entries(files)) write(name, text)
  return {
    folder,
    at,
    write,
    project: at('game.picket-project.json'),
    level: (name: string) => openLevel(at(`${name}.picket.json`)).level,
  }
}
const room = (row: string) =>
  tiledText([3, 2], [tiles('Walkable', [row, '...']), objects('Things', spot(0, 1, { type: 'Imp' }))])
const statuses = (result: ReturnType<typeof picket>) =>
  result.json().levels.map(({ name, status }) => `${name} ${status}`)

test('an LDtk project becomes a project in one step, and refreshes in one, new levels included', () => {
  const level = (row: string) => [entities(entity('Imp', 0, 1)), intGrid('Map', [row, '...'], ['wall', 'moss'])]
  const disk = folderWith({ 'game.ldtk': ldtkText([3, 2], { Hall: level('112'), Cave: level('.1.') }) })
  const made = picket('import', disk.at('game.ldtk'), '-o', disk.project, '--role', 'Imp=npc:Imp', '--json')
  expect(statuses(made)).toEqual(['Hall added', 'Cave added'])
  expect(picture(disk.level('Hall'))).toEqual(['##.', 'N..'])
  const project = readProjectFile(disk.project)
  expect([project.npcTypes.has('imp'), project.terrains.has('moss'), project.settings.name]).toEqual([
    true,
    true,
    'game',
  ])

  disk.write('game.ldtk', ldtkText([3, 2], { Hall: level('112'), Cave: level('..1'), Roof: level('1..') }))
  const again = picket('import', disk.at('game.ldtk'), '-o', disk.project, '--refresh', '--json')
  expect(statuses(again)).toEqual(['Cave refreshed', 'Hall unchanged', 'Roof added'])
  expect([picture(disk.level('Cave')), picture(disk.level('Roof'))]).toEqual([
    ['..#', 'N..'],
    ['#..', 'N..'],
  ])
  expect(picket('check', disk.project).status).toBe(0)
})

test('a map that cannot be read is named, and does not stop the rest of its folder', () => {
  const disk = folderWith({ 'maps/a.tmj': room('11.'), 'maps/act 2/a.tmj': room('.11'), 'maps/broken.tmx': '<map' })
  const result = picket('import', disk.at('maps'), '-o', disk.project, '--role', 'Walkable=wall', '--json')
  expect([result.status, statuses(result)]).toEqual([1, ['a added', 'act 2/a added', 'broken failed']])
  expect(result.stderr).toMatch(/^broken: .*not valid XML[^\n]*\n$/)
  expect(picture(disk.level('act 2-a'))).toEqual(['.##', '...'])
})

test('what is said for one map of a project serves the next', () => {
  const disk = folderWith({ 'first/a.tmj': room('11.'), 'b.tmj': room('1.1'), 'c.tmj': room('.1.') })
  picket('import', disk.at('first'), '-o', disk.project)
  const into = (name: string, ...flags: string[]) =>
    picket(
      'import',
      disk.at(`${name}.tmj`),
      '-o',
      disk.at(`${name}.picket.json`),
      '--project',
      disk.project,
      '--json',
      ...flags,
    )
  into('b', '--role', 'Walkable=wall', '--role', 'Imp=npc:Imp')
  expect(into('c').json().warnings).toEqual([])
  expect(picture(disk.level('c'))).toEqual(['.#.', 'N..'])
  expect(JSON.parse(readFileSync(disk.at('c.picket.json'), 'utf8')).npcTypes).toEqual([])
})

test('a rule that names nothing is refused, and nothing is written', () => {
  const disk = folderWith({ 'a.tmj': room('11.') })
  for (const out of [disk.project, disk.at('a.picket.json')]) {
    const { status, stderr } = picket('import', disk.at('a.tmj'), '-o', out, '--role', 'Ipm=npc')
    expect([status, stderr]).toEqual([2, expect.stringMatching(/“Ipm”.*Walkable.*Imp/)])
  }
  expect(readdirSync(disk.folder)).toEqual(['a.tmj'])
})

test('a world’s maps are those that it lists and those that match its patterns', () => {
  const world = {
    type: 'world',
    maps: [{ fileName: 'inside\\inn.tmj' }],
    patterns: [{ regexp: 'field-(\\d+)-(\\d+)\\.tmj' }],
  }
  const disk = folderWith({
    'w.world': JSON.stringify(world),
    'inside/inn.tmj': room('1..'),
    'field-0-1.tmj': room('.1.'),
    'other.tmj': room('..1'),
  })
  expect(mapsOfGame(disk.at('w.world')).map(({ key }) => key)).toEqual(['inside/inn', 'field-0-1'])
  const one = (...flags: string[]) => picket('import', disk.at('w.world'), '-o', disk.at('one.picket.json'), ...flags)
  expect(one().stderr).toContain('This holds 2 maps')
  one('--level', 'field-0-1', '--walls', 'Walkable')
  expect(disk.level('one').settings.source?.path).toBe('field-0-1.tmj')
  disk.write('w.world', JSON.stringify({ patterns: [{ regexp: '(' }] }))
  expect(() => mapsOfGame(disk.at('w.world'))).toThrow('The pattern ( is not')
})

test('a folder’s maps leave out tilesets, backups and a map’s own JSON export', () => {
  const ldtk = ldtkText([1, 1], { One: [intGrid('Map', ['1'])] })
  const disk = folderWith({
    'a.tmx': '<map/>',
    'a.json': room('1..'),
    'b.json': room('1..'),
    'set.json': '{"type":"tileset"}',
    'notes.txt': 'hello',
    'g.ldtk': ldtk,
    'g/backups/old.ldtk': ldtk,
  })
  expect(mapsOfGame(disk.folder).map(({ key }) => key)).toEqual(['a', 'b', 'g/One'])
  expect(mapsOfGame(folderWith({ 'a.csv': '0,1' }).folder)).toMatchObject([{ key: 'a' }])
  expect(() => mapsOfGame(scratchFolder())).toThrow('There are no maps here')
})
