// Follows docs/tutorial.md to the letter, checks what it says, and takes its pictures.
import { expect } from '@playwright/test'
import { join } from 'node:path'
import { launch } from '../../tests/support/app'
import { picket, scratchFolder } from '../../tests/support/cli'
import { takePicture } from './pictures'
import { followMissionTutorial } from './tutorial-mission'

export async function followTutorial(): Promise<void> {
  const app = await launch({ size: [1280, 747] })
  const { editor } = app
  const { page } = editor
  const lap = page.getByRole('status', { name: 'Lap' })
  const file = join(scratchFolder(), 'vault.picket.json')
  const expectNothingAdvanced = async (): Promise<void> =>
    expect(await page.locator('body').ariaSnapshot()).not.toMatch(/project|variable|effect/i)
  try {
    await editor.press('Mod+n')
    await editor.type('Name', 'vault', 'Tab')
    await editor.type('Width', 32, 'Tab')
    await editor.type('Height', 20)
    await editor.canvas.waitFor()
    await editor.press('m')
    await editor.drag([0, 0], [31, 19])
    await editor.drag([23, 0], [31, 7])
    await editor.press('u')
    await editor.drag([11, 7], [15, 12])
    await editor.press('e')
    await editor.click([23, 4])

    await editor.press('t')
    await editor.click([7, 4])
    await editor.click([19, 4])
    await editor.type('Wait', 2)
    await expectNothingAdvanced()
    await editor.click([19, 15])
    await editor.click([7, 15])
    await expect(lap).toContainText('cost 460, lap 25.0 s')
    await editor.button('mud').click()
    await editor.drag([12, 14], [12, 16])
    await editor.press('n')
    await editor.click([7, 4])
    await takePicture(page, 'tutorial-patrol')
    await expectNothingAdvanced()

    await editor.press('c')
    await editor.click([10, 9])
    await editor.press('r')
    await editor.click([7, 4])
    await editor.press('2', 'p')
    await editor.click([13, 5])
    await expect(editor.outcome).toContainText('Chase')
    await editor.type('Health', 20)
    await expect(editor.outcome).toContainText('Cover “Cover 1”')
    await takePicture(page, 'tutorial-retreat')
    await expectNothingAdvanced()

    await editor.press('1', 'Space')
    await expect(page.locator('.timeline')).toContainText('Heal', { timeout: 30_000 })
    await editor.press('Home')
    await editor.type('Health', 100)

    await editor.press('p')
    await editor.click([2, 17])
    await editor.press('g')
    await editor.click([28, 3])
    await editor.press('5')
    await editor.button('Sneak route').click()
    await expect(page.locator('.analysis .summary')).toContainText('Unseen to the goal', { timeout: 30_000 })
    await takePicture(page, 'tutorial-sneak')
    await editor.button('Keep as scenario').click()
    await expectNothingAdvanced()

    await app.willPick(file)
    await app.saved(file)
    await editor.press('Mod+e')
    await page.getByRole('radio', { name: 'Unity' }).click()
    await app.willPick(file.replace('.picket', '.unity'))
    await editor.button('Export').click()
    await expect(page.getByText('Exported to')).toBeVisible()
    expect(picket('test', file).status).toBe(0)
    await editor.press('3')
    await editor.button('wall').click()
    await editor.click([23, 4])
    await expect(page.getByLabel('Failed').first()).toBeVisible({ timeout: 30_000 })
    await expectNothingAdvanced()

    await followMissionTutorial(app, file)
  } finally {
    await app.kill()
  }
}
