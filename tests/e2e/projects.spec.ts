import { readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RecoveryFolder } from '../../electron/files/recovery'
import { readProjectFile } from '../../electron/files/project-files'
import { expect, test, type App } from '../support/app'
import { scratchFolder } from '../support/cli'
import type { Editor } from '../support/editor'
import { PROJECT_FILE, projectOnDisk, watchedHall } from '../support/projects'
import { answering, expectNotice, notice, unsavedMark } from '../support/work'

const card = ({ page }: Editor, name: string) => page.getByRole('listitem', { name, exact: true })
const game = () => projectOnDisk({ docks: watchedHall(), yard: watchedHall(), roof: watchedHall('scout') })

async function choose(editor: Editor, tab: 'Library' | 'Objects', section: string, name: string) {
  await editor.page.getByRole('tab', { name: tab }).click()
  await editor.page.locator('.sidebar').getByRole('region', { name: section }).getByRole('button', { name }).click()
}
const chooseType = (editor: Editor, name = 'Guard') => choose(editor, 'Library', 'NPC types', name)

async function setGuards(editor: Editor, field: string, value: number) {
  await chooseType(editor)
  await editor.type(field, value)
}

async function openBeside(app: App, name: string) {
  await app.editor.press('7')
  return app.nextWindow(() => card(app.editor, name).getByRole('button').first().click())
}

test('two released levels become a project, in which a type’s change shows everywhere', async ({ start }) => {
  const folder = scratchFolder()
  const paths = ['yard', 'docks'].map((name) => join(folder, `${name}.picket.json`))
  for (const path of paths)
    writeFileSync(path, readFileSync(`tests/fixtures/release-1/pair/${path.slice(folder.length + 1)}`))
  const app = await start({ size: [1280, 720] })
  const { editor } = app
  await app.willPick(paths)
  await editor.command('Project from Levels')
  const differences = editor.page.getByRole('dialog', { name: 'Definitions that differ' })
  await expect(differences.getByRole('region')).toHaveCount(1)
  await expect(differences).toContainText('Cost: 5')
  await app.willPick(join(folder, PROJECT_FILE))
  await editor.button('Continue').click()
  await editor.canvas.waitFor()
  await editor.press('7')
  await expect(card(editor, 'docks')).toContainText('1/1 pass')

  await chooseType(editor)
  await expect(editor.inspector).toContainText('Used in 1 other level: docks.')
  await editor.type('Range', 16)
  await choose(editor, 'Objects', 'Guard', 'Sentry')
  await expect(editor.field('Range')).toHaveValue('16')
  await choose(editor, 'Objects', 'Guard', 'Myope')
  await expect(editor.field('Range')).toHaveValue('4')
  await expect(editor.inspector.locator('.overridden')).toHaveText(/Range/)
  await expect(notice(editor, 'This breaks 1 scenario in docks.')).toBeVisible()
  await expect(card(editor, 'docks')).toContainText('0/1 pass')

  await editor.press('Mod+z')
  await expect(notice(editor, 'This breaks')).toBeHidden()
  await expect(card(editor, 'docks')).toContainText('1/1 pass')

  const out = scratchFolder()
  await editor.press('Mod+b')
  await app.willPick(out)
  await editor.page.getByRole('checkbox', { name: 'Unity' }).click()
  await editor.page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click()
  await expectNotice(editor, 'Exported 2 levels')
  expect(readdirSync(out).sort()).toEqual(['docks.unity.json', 'yard.unity.json'])
  const { npcs, npcTypes } = JSON.parse(readFileSync(join(out, 'yard.unity.json'), 'utf8'))
  expect(npcs.map(({ name, typeId, sightRange }) => [name, typeId, sightRange])).toEqual([
    ['Myope', 'guard', 4],
    ['Sentry', 'guard', 8],
  ])
  expect(npcTypes.map(({ name }) => name)).toContain('Guard')
})

test('the notice of a broken scenario leads to its failing tick', async ({ start }) => {
  const app = await start({ open: game().pathOf('yard') })
  await setGuards(app.editor, 'Range', 16)
  const docks = await app.nextWindow(() => notice(app.editor, 'in docks').getByRole('button', { name: 'Show' }).click())
  await expect(docks.page.getByRole('combobox', { name: 'Scenario' }).locator(':checked')).toHaveText('From afar')
  await expect(docks.page.getByRole('timer')).toHaveText('0.0 s')
  await expect(docks.outcome).toContainText('Chase')
})

test('two windows see and keep each other’s edits, beside a change on disk', async ({ start }) => {
  const disk = game()
  const app = await start({ open: disk.pathOf('yard') })
  const docks = await openBeside(app, 'docks')
  await setGuards(docks, 'Speed', 5)
  await setGuards(app.editor, 'Range', 3)
  await expect(app.editor.field('Speed')).toHaveValue('5')
  await expect(docks.field('Range')).toHaveValue('3')
  disk.setOnDisk('guard', { memorySeconds: 9 })
  await expect(docks.field('Memory')).toHaveValue('9')
  await app.saved()
  expect(disk.project().npcTypes.get('guard')).toMatchObject({ speed: 5, sightRange: 3, memorySeconds: 9 })
})

test('an edit of the project comes back after kill -9', async ({ start }) => {
  const disk = game()
  let app = await start({ open: disk.pathOf('yard') })
  await setGuards(app.editor, 'Speed', 5)
  const recovery = new RecoveryFolder(join(app.profile, 'recovery'))
  await expect.poll(() => recovery.list().length).toBe(1)
  await app.kill()
  expect(disk.project().npcTypes.get('guard')!.speed).toBe(2)

  app = await start({ profile: app.profile })
  await app.editor.page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click()
  await expect(unsavedMark(app.editor)).toBeVisible()
  await app.saved(disk.pathOf('yard'))
  expect(disk.project().npcTypes.get('guard')!.speed).toBe(5)
})

test('a level whose project is gone says so, and opens once the project is located', async ({ start }) => {
  const disk = game()
  const [renamed, before] = [join(disk.folder, 'sequel.picket-project.json'), readFileSync(disk.pathOf('yard'))]
  renameSync(disk.path, renamed)
  const app = await start()
  await app.willPick(disk.pathOf('yard'))
  await app.willPick(renamed)
  await answering(app, ['Locate the Project…'], () => app.editor.button('Open…').click())
  expect(await app.lastDetail()).toContain(PROJECT_FILE)
  await app.editor.canvas.waitFor()
  expect(readFileSync(disk.pathOf('yard'))).toEqual(before)
  expect((await app.saved(disk.pathOf('yard'))).project!.path).toBe('sequel.picket-project.json')
})

test('the example that is a project opens as a copy', async ({ start }) => {
  const [app, folder] = [await start(), scratchFolder()]
  await app.willPick(folder)
  await app.editor.button(/^heist/).click()
  await expect(app.editor.page.getByRole('heading', { name: '1 Pawnshop' })).toBeVisible()
  expect(readdirSync(join(folder, 'heist')).sort()).toEqual(readdirSync('examples/heist').sort())
})

test('a new project gets levels, and its definitions move in and out of it', async ({ start }) => {
  const folder = scratchFolder()
  const [path, first] = [join(folder, PROJECT_FILE), join(folder, 'yard.picket.json')]
  const app = await start()
  const { editor } = app
  await app.willPick(path)
  await editor.button('New Project…').click()
  await editor.type('Name', 'yard')
  await editor.canvas.waitFor()
  await editor.page.getByRole('tab', { name: 'Library' }).click()
  await editor.page.getByRole('region', { name: 'NPC types' }).locator('header button').click()
  await editor.type('Name', 'Grunt')
  await editor.pick('Move between the level and the project', 'Move it to the project')
  await editor.press('n')
  await editor.click([5, 5])
  await expect(editor.field('Name')).toHaveValue('Grunt 1')
  await app.saved(first)
  const typesIn = ({ npcTypes }) => Array.from(npcTypes.values(), ({ name }) => name)
  expect(typesIn(readProjectFile(path))).toContain('Grunt')

  await editor.press('7')
  await app.nextWindow(() => editor.button('Duplicate yard').click())
  await editor.button('New Level in Project…').click()
  await app.nextWindow(() =>
    editor.page
      .getByRole('dialog')
      .getByRole('textbox', { name: 'Name' })
      .fill('Vault')
      .then(() => editor.press('Enter')),
  )
  await expect(card(editor, 'Vault')).toContainText('No tests')

  await chooseType(editor, 'Grunt')
  await editor.pick('Move between the level and the project', 'Move it out of the project')
  await expect(editor.page.getByRole('dialog')).toContainText('Used in 1 other level: yard-2.')
  await editor.button('Cancel').click()

  await editor.command('Leave the Project')
  await expectNotice(editor, 'has left its project')
  const alone = await app.saved(first)
  expect([alone.project, typesIn(alone)]).toEqual([null, ['Grunt']])
})

test('an override is marked, reset and applied to the type, and the object list finds NPCs by type', async ({
  start,
}) => {
  const app = await start({ open: watchedHall('scout') })
  const { editor } = app
  await editor.page.getByRole('tab', { name: 'Objects' }).click()
  await editor.page.getByRole('searchbox').fill('scout')
  await choose(editor, 'Objects', 'Scout', 'Sentry')
  await expect(editor.outcome.locator('[data-icon=eye]')).toBeVisible()
  await editor.type('Speed', 6)
  await editor.type('Range', 2)
  await expect(editor.inspector).toContainText('2 marked values override the type “Scout”.')
  await editor.button('Reset Range to the type’s').click()
  await editor.button('Apply Speed to the type').click()
  await expect(editor.inspector.locator('.overridden')).toHaveCount(0)
  expect((await app.saved()).npcTypes.get('scout')).toMatchObject({ speed: 6, sightRange: 11 })
})
