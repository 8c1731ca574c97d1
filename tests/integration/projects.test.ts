import { edit, type Recipe } from '@shared/edit/draft'
import { readProject, writeProject } from '@shared/model/file/project-file'
import { writeLevel } from '@shared/model/file/write'
import { cloneLevel } from '@shared/model/level'
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  symlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { picket, scratchFolder } from '../support/cli'
import { mergeWithGit } from '../support/git-merge'
import { gathered, PROJECT_FILE, projectOnDisk, setType, watchedHall } from '../support/projects'
import { IS_WINDOWS } from '../support/system'

const game = () => projectOnDisk({ 'act1/docks': watchedHall(), 'act2/docks': watchedHall('scout') })
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('.'))
    .map((name) => name.replaceAll('\\', '/'))
    .sort()
const rewrite = (path: string, from: string | RegExp, to: string) =>
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))

test('test runs every level of a project, and no other in its folder', () => {
  const disk = game()
  writeFileSync(disk.pathOf('sketch'), writeLevel(watchedHall()))
  expect(picket('test', disk.path, '--json').json()).toMatchObject({ passed: 2, failed: 0 })
  disk.setOnDisk('scout', { sightRange: 20, loseSightRange: 22 })
  const run = picket('test', disk.path, '--json')
  expect(run.status).toBe(1)
  expect(run.json().results).toMatchObject([
    { file: disk.pathOf('act1/docks'), passed: true },
    { file: disk.pathOf('act2/docks'), passed: false },
  ])
})

test('check names the level that uses what the project has lost', () => {
  const disk = game()
  expect(picket('check', disk.path).status).toBe(0)
  rewrite(disk.path, '"id": "scout"', '"id": "ranger"')
  const run = picket('check', disk.path, '--json')
  expect(run.status).toBe(1)
  expect(run.json().problems.filter(({ severity }) => severity === 'error')).toMatchObject([
    { file: disk.pathOf('act2/docks'), code: 'missing-reference' },
  ])
})

test('a project is never green because its levels could not be found or read', () => {
  const disk = game()
  const renamed = join(disk.folder, 'renamed.picket-project.json')
  renameSync(disk.path, renamed)
  expect(picket('test', renamed)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Its project cannot be read'),
  })
  renameSync(renamed, disk.path)
  rewrite(disk.pathOf('act2/docks'), '{', '<<<<<<< HEAD\n{')
  expect(picket('test', disk.path)).toMatchObject({ status: 2, stderr: expect.stringContaining('docks.picket.json') })
  for (const act of ['act1', 'act2']) rmSync(join(disk.folder, act), { recursive: true })
  expect(picket('test', disk.path)).toMatchObject({ status: 2, stderr: expect.stringContaining('No level') })
})

test('export writes each level in its own subfolder, with its types', () => {
  const [disk, out] = [game(), join(scratchFolder(), 'new', 'Levels')]
  disk.setOnDisk('scout', { speed: 9 })
  const run = picket('export', disk.path, '--target', 'unity', '-o', out, '--json')
  expect(run.json().files).toEqual([join(out, 'act1/docks.unity.json'), join(out, 'act2/docks.unity.json')])
  const exported = JSON.parse(readFileSync(run.json().files[1], 'utf8'))
  expect(exported.npcs).toMatchObject([{ typeId: 'scout', speed: 9 }])
  expect(exported.npcTypes).toContainEqual(expect.objectContaining({ id: 'scout', name: 'Scout' }))
})

test('an export that fails at one level leaves no file and no folder', () => {
  const [disk, out] = [game(), scratchFolder()]
  mkdirSync(join(out, 'act2/docks.generic.json'), { recursive: true })
  expect(picket('export', disk.path, '-o', out).status).toBe(2)
  expect(readdirSync(out)).toEqual(['act2'])
})

test('an export follows no link out of its folder, and replaces no artist’s map', () => {
  const [disk, out, elsewhere] = [game(), scratchFolder(), scratchFolder()]
  symlinkSync(elsewhere, join(out, 'act1'), 'junction')
  expect(picket('export', disk.path, '-o', out)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('A link leads'),
  })
  expect(readdirSync(elsewhere)).toEqual([])

  const map = JSON.stringify({
    height: 1,
    layers: [],
    orientation: 'orthogonal',
    tiledversion: '1.11',
    tileheight: 8,
    tilesets: [],
    tilewidth: 8,
    type: 'map',
    width: 1,
  })
  writeFileSync(join(disk.folder, 'act2/docks.tmj'), map)
  const before = filesIn(disk.folder)
  expect(picket('export', disk.path, '--target', 'tiled', '-o', disk.folder).stderr).toContain('--force')
  expect(filesIn(disk.folder)).toEqual(before)
})

test('the folder can be moved anywhere, and a level works on its own path', () => {
  const moved = join(scratchFolder(), '游戏 copy')
  renameSync(game().folder, moved)
  expect(picket('test', join(moved, PROJECT_FILE), '--json').json().passed).toBe(2)
  expect(picket('test', join(moved, 'act2/docks.picket.json'), '--json').json().passed).toBe(1)
  expect(picket('simulate', join(moved, PROJECT_FILE)).stderr).toContain('Name one of its levels')
})

test.each([
  '/etc/game.picket-project.json',
  '../other/game.picket-project.json',
  '../notes.txt',
  '\\\\host\\game.picket-project.json',
])('a level cannot name %s as its project', (path) => {
  const level = game().pathOf('act1/docks')
  rewrite(level, `"../${PROJECT_FILE}"`, JSON.stringify(path))
  expect(picket('check', level)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot be this level’s project'),
  })
})

test('a project that is a link, is newer or is missing is named as the cause', () => {
  const disk = game()
  const causeOf = () => picket('check', disk.pathOf('act1/docks')).stderr
  rewrite(disk.path, '"projectVersion": 1', '"projectVersion": 99')
  expect(causeOf()).toContain('from a newer Picket')
  const other = join(scratchFolder(), PROJECT_FILE)
  renameSync(disk.path, other)
  expect(causeOf()).toMatch(/Its project cannot be read.*game\.picket-project\.json/)
  // Windows lets only an administrator link to a file.
  if (IS_WINDOWS) return
  symlinkSync(other, disk.path)
  expect(causeOf()).toContain('This is a link')
})

test('an import into a project takes its definitions and its rules', () => {
  const disk = game()
  const source = join(disk.folder, 'cave.csv')
  writeFileSync(source, '1,1,1\n1,2,0\n')
  const alone = join(scratchFolder(), 'cave.picket.json')
  picket('import', source, '-o', alone, '--terrain', '2=mud')
  const { layers } = JSON.parse(readFileSync(alone, 'utf8')).settings.source.options
  const project = disk.project()
  writeFileSync(disk.path, writeProject({ ...project, settings: { ...project.settings, importRules: layers } }))

  expect(picket('import', source, '-o', disk.pathOf('act1/cave'), '--project', disk.path).status).toBe(0)
  const cave = disk.level('act1/cave')
  expect(String.fromCharCode(cave.grids.get('terrain')![4])).toBe(cave.terrains.get('mud')!.symbol)
  expect(JSON.parse(readFileSync(disk.pathOf('act1/cave'), 'utf8'))).toMatchObject({
    terrains: [],
    trees: [],
    npcTypes: [],
  })
  expect(picket('import', source, '-o', disk.pathOf('act1/cave'), '--refresh').status).toBe(0)
  expect(disk.level('act1/cave').project?.path).toBe(`../${PROJECT_FILE}`)

  const outside = join(scratchFolder(), 'cave.picket.json')
  expect(picket('import', source, '-o', outside, '--project', disk.path).stderr).toContain(
    'not in the project’s folder',
  )
  expect(existsSync(outside)).toBe(false)
})

test('git merges two people’s edits to different types and trees', () => {
  const [level] = gathered(watchedHall()).levels
  const textAfter = (...recipes: Recipe[]) =>
    writeProject(recipes.reduce((each, recipe) => edit(each, recipe).level, cloneLevel(level)).project!.shared)
  const dropBranch =
    (id: string): Recipe =>
    (draft) => {
      const { root } = draft.level.trees.get(id)!
      draft.update('trees', id, { root: { ...root, children: root.children.slice(1) } })
    }
  const edits = [
    ...['camera', 'guard', 'scout'].map((id) => setType(id, { speed: 7 })),
    ...['classic', 'guard'].map(dropBranch),
    ((draft) => draft.updateSettings({ playerRunSpeed: 9 })) satisfies Recipe,
  ]
  const pairs = edits.flatMap((ours, index) => edits.slice(index + 1).map((theirs) => [ours, theirs]))
  const cases = pairs.map(([ours, theirs]) => ({ base: textAfter(), ours: textAfter(ours), theirs: textAfter(theirs) }))
  for (const merged of mergeWithGit(cases)) expect(merged).toEqual(pairs.map((both) => textAfter(...both)))
})

/** A folder for each version of the project's file, never edited. */
test.each(readdirSync('tests/fixtures/projects'))('the project of %s opens whole', (version) => {
  const folder = scratchFolder()
  cpSync(join('tests/fixtures/projects', version), folder, { recursive: true })
  const { settings, npcTypes, trees } = readProject(readFileSync(join(folder, PROJECT_FILE), 'utf8'))
  expect(settings).toMatchObject({
    name: 'game',
    playerRunSpeed: 6,
    exportTargets: [{ target: 'unity', folder: 'out' }],
  })
  expect(npcTypes.get('guard')).toMatchObject({ treeId: 'goer', properties: [{ name: 'prefab', value: 'Grunt' }] })
  expect(trees.get('goer')!.root.params.zone).toBe('#hall')
  expect(picket('test', join(folder, PROJECT_FILE), '--json').json()).toMatchObject({ passed: 1, failed: 0 })
})
