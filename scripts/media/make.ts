// npm run media -- [NAME…]  Makes the pictures of the README and the docs from the real app, by default all of them.
import { readLevel } from '@shared/model/file/read'
import { startGame } from '@shared/runtime'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { launch } from '../../tests/support/app'
import { scratchFolder } from '../../tests/support/cli'
import { encounterLevel, exportedJson } from '../../tests/support/export-levels'
import { forgetfulAlarm } from '../../tests/support/explaining'
import { steps } from '../../tests/support/games'
import { projectOnDisk } from '../../tests/support/projects'
import { Film, takePicture } from './pictures'
import { followTutorial } from './tutorial'

const COURTYARD = 'examples/courtyard.picket.json'

async function pictureCourtyard(): Promise<void> {
  const app = await launch({ open: COURTYARD, size: [1500, 980] })
  const { editor } = app
  await editor.choose('Scenario', 'retreat')
  await editor.outcome.getByRole('button', { name: 'Captain' }).click()
  await editor.press('2')
  await editor.button('Whole tree').click()
  await editor.page.locator('.count.fine:not(.stale)').waitFor()
  await editor.hover([-1, -1])
  await takePicture(editor.page, 'courtyard')
  await app.kill()
}

async function pictureHeist(): Promise<void> {
  const app = await launch({
    open: 'examples/heist/2-gallery.picket.json',
    size: [1500, 980],
    preferences: { dockTab: 'project', dockHeight: 165 },
  })
  const { editor } = app
  await editor.inspector.getByRole('slider', { name: 'Terrain opacity' }).fill('0.15')
  await editor.page.locator('.level-card', { hasText: '3-bank' }).getByText('Margin').waitFor({ timeout: 300_000 })
  await editor.page.locator('.dock-tabs .count.fine:not(.stale)').waitFor({ timeout: 300_000 })
  await editor.choose('Scenario', 'Clean job')
  await editor.click([9, 0])
  await editor.hover([-1, -1])
  await takePicture(editor.page, 'heist')
  await app.kill()
}

async function pictureProject(): Promise<void> {
  const levels = ['courtyard', 'foundry', 'warehouse'].map((name) => [
    name,
    readLevel(readFileSync(`examples/${name}.picket.json`, 'utf8')).level,
  ])
  const open = projectOnDisk(Object.fromEntries(levels)).pathOf('warehouse')
  const app = await launch({ open, size: [1280, 760], preferences: { dockTab: 'project', dockHeight: 220 } })
  const { editor } = app
  await editor.page.getByRole('tab', { name: 'Library' }).click()
  await editor.page.getByRole('region', { name: 'NPC types' }).getByRole('button', { name: 'Guard' }).click()
  await editor.type('Range', 14)
  await editor.page.locator('.notice', { hasText: 'courtyard' }).waitFor()
  await editor.page.waitForFunction(() => !document.querySelector('.level-card[aria-busy=true]'))
  for (const hasText of ['courtyard', 'warehouse'])
    await editor.page
      .locator('.level-card', { hasText })
      .getByText(/Margin|Cannot be/)
      .waitFor({ timeout: 60_000 })
  await takePicture(editor.page, 'project')
  await app.kill()
}

async function pictureAlarm(): Promise<void> {
  const app = await launch({ open: 'examples/encounters/alarm.picket.json', size: [1280, 760] })
  const { editor } = app
  await editor.click([14, 0])
  await editor.page.locator('.count.fine:not(.stale)').waitFor()
  await takePicture(editor.page, 'alarm')
  await app.kill()
}

async function pictureWhy(): Promise<void> {
  const app = await launch({ open: forgetfulAlarm(), size: [1280, 760] })
  const { editor } = app
  await editor.choose('Scenario', 'Spotted')
  await editor.click([14, 7])
  await editor.press('Shift+Y', '9', '1')
  for (const time of ['2.2 s', '2.35 s']) {
    await editor.press('PageDown')
    await editor.page.getByRole('timer').getByText(time).waitFor()
  }
  await editor.page.getByRole('treeitem', { name: /^Use prop/ }).hover()
  await takePicture(editor.page, 'why')
  await app.kill()
}

async function picturePlaces(): Promise<void> {
  const app = await launch({ open: 'examples/encounters/firefight.picket.json', size: [1280, 760] })
  const { editor } = app
  await editor.choose('Scenario', 'In the open')
  await editor.click([21, 2])
  await editor.page.locator('.count.fine:not(.stale)').waitFor()
  await editor.hover([6, 3])
  await takePicture(editor.page, 'places')
  await app.kill()
}

async function picturePlaytest(): Promise<void> {
  const game = startGame(exportedJson(encounterLevel('alarm'), 'generic'), { record: true })
  game.sendPlayer([8, 7])
  steps(game, 120)
  game.spawn('Guard', [19, 11], { name: 'Latecomer', facing: 200 })
  game.sendPlayer([3, 11], 'run')
  steps(game, 120)
  const file = join(scratchFolder(), 'odd guard.picket-playtest.json')
  writeFileSync(file, game.playtest())
  const app = await launch({
    open: 'examples/encounters/alarm.picket.json',
    size: [1280, 760],
    preferences: { dockHeight: 270 },
  })
  const { editor } = app
  await app.willPick(file)
  await app.menu('openPlaytest')
  await editor.inspector.getByText('Plays exactly').waitFor()
  await editor.outcome.getByRole('button', { name: 'Latecomer' }).click()
  await editor.page.getByRole('slider', { name: 'Time' }).click({ position: { x: 520, y: 10 } })
  await editor.page.getByText(game.hash).waitFor({ state: 'hidden' })
  await takePicture(editor.page, 'playtest')
  await app.kill()
}

async function filmCourtyard(): Promise<void> {
  const [marker] = [...readLevel(readFileSync(COURTYARD, 'utf8')).level.markers.values()].filter(
    ({ role }) => role === 'player',
  )
  const app = await launch({
    open: COURTYARD,
    size: [1200, 700],
    preferences: { sidebarWidth: 185, inspectorWidth: 255 },
  })
  const { editor } = app
  const film = new Film(editor.page)
  await editor.page.locator('.count.fine:not(.stale)').waitFor()
  await editor.press('b')
  await editor.dragThrough([30, 19])
  await film.shoot(700)
  for (let y = 20; y <= 24; y++) {
    await editor.hover([30, y])
    await film.shoot(260)
  }
  await editor.page.mouse.up()
  await editor.press('p')
  await editor.dragThrough(marker.cell)
  for (let step = 1; step <= 9; step++) {
    await editor.hover([
      marker.cell[0] + ((20 - marker.cell[0]) * step) / 9,
      marker.cell[1] + ((18 - marker.cell[1]) * step) / 9,
    ])
    await film.shoot(step < 9 ? 130 : 1200)
  }
  await editor.page.mouse.up()
  await editor.outcome.getByText('Chase').first().waitFor()
  await editor.press('r')
  for (let frame = 0; frame < 36; frame++) {
    await editor.press('.', '.', '.')
    await film.shoot(100)
  }
  await app.kill()
  film.write('picket')
}

const MAKERS = {
  courtyard: pictureCourtyard,
  heist: pictureHeist,
  project: pictureProject,
  alarm: pictureAlarm,
  places: picturePlaces,
  why: pictureWhy,
  playtest: picturePlaytest,
  film: filmCourtyard,
  tutorials: followTutorial,
}
const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !Object.hasOwn(MAKERS, name))
if (unknown) throw new Error(`There is no “${unknown}”. Choose from ${Object.keys(MAKERS).join(', ')}.`)
for (const [name, make] of Object.entries(MAKERS)) if (wanted.length === 0 || wanted.includes(name)) await make()
