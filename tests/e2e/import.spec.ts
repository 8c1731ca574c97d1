import { encode } from 'fast-png'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openLevel } from '../../electron/files/open-level'
import { readProjectFile } from '../../electron/files/project-files'
import { expect, test } from '../support/app'
import { scratchFolder } from '../support/cli'
import { objects, picture, propertiesOf, spot, tiledText, tiles } from '../support/drawn-maps'

/** In this game, what is on the layer Walkable blocks. Its one tile is white, but for a half in the colour key. */
const room = (top: string) =>
  tiledText(
    [5, 3],
    [
      tiles('Walkable', [top, '.....', '.....']),
      tiles('Rug', ['.....', '.....', '....1'], { tintcolor: '#00c800' }),
      objects('Things', spot(0, 2, { type: 'Imp', properties: propertiesOf({ facing: 180 }) })),
    ],
    {},
    { image: 'tile.png', columns: 1, transparentcolor: '#ff00ff' },
  )

test('a folder of maps becomes a project by one answer to a doubt, and follows its sources', async ({ start }) => {
  const folder = join(scratchFolder(), 'maps')
  const [hall, project] = [join(folder, 'hall.tmj'), join(folder, 'game.picket-project.json')]
  mkdirSync(folder)
  const data = new Uint8Array(16 * 16 * 3).map((_, at) => (at % 3 === 1 && at < 16 * 3 * 6 ? 0 : 255))
  writeFileSync(join(folder, 'tile.png'), encode({ width: 16, height: 16, channels: 3, data }))
  writeFileSync(hall, room('111..'))
  writeFileSync(join(folder, 'yard.tmj'), room('..111'))
  const app = await start({ open: folder })
  const { editor } = app
  const maps = editor.page.getByRole('group', { name: 'The game’s maps' })
  await expect(maps).toContainText('2 maps want a look')
  await editor.button('layer “Walkable” as wall').click()
  await editor.choose('Imp (point)', 'New NPC type “Imp”')
  await expect(maps).toContainText('Nothing is in doubt')
  await app.willPick(project)
  await editor.button('Make Project…').click()
  await expect(editor.page.getByRole('listitem', { name: 'yard' })).toBeVisible()
  const levelOf = (name: string) => picture(openLevel(join(folder, `${name}.picket.json`)).level)
  expect(levelOf('yard')).toEqual(['..###', '.....', 'N....'])
  expect(readProjectFile(project).settings.importRules).toEqual({ 'layer:Walkable': 'wall', 'class:Imp': 'npc:Imp' })
  await expect.poll(() => editor.colorAt([4.2, 2.2])).toEqual([0, 200, 0])
  expect(await editor.colorAt([4.2, 1.7])).toEqual(await editor.colorAt([4.2, 1.2]))

  writeFileSync(hall, room('1111.'))
  await editor.page.getByRole('alert').getByRole('button', { name: 'Refresh' }).click()
  await expect(editor.button('Undo Refresh')).toBeEnabled()
  expect(picture(await app.saved(join(folder, 'hall.picket.json')))[0]).toBe('####.')

  writeFileSync(join(folder, 'yard.tmj'), room('...11'))
  writeFileSync(join(folder, 'roof.tmj'), room('1...1'))
  await editor.button('Refresh All Levels').click()
  await expect(editor.page.getByRole('listitem', { name: 'roof' })).toBeVisible()
  expect([levelOf('yard')[0], levelOf('roof')[0]]).toEqual(['...##', '#...#'])
})
