import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { scratchFolder } from '../support/cli'

const MERGED = 'tests/fixtures/merges/merged-crop-and-npc.picket.json'

test('an NPC that a merge left off the map is listed, and keeps its place in the file until the quick fix', async ({
  start,
}) => {
  const file = join(scratchFolder(), 'merged.picket.json')
  cpSync(MERGED, file)
  const app = await start({ open: file })
  const { page } = app.editor
  await app.editor.button(/^Problems/).click()
  const problem = page.getByRole('listitem').filter({ hasText: 'off the 90×96 map' })
  await expect(problem).toBeVisible()
  expect(readFileSync(file), 'opening rewrites nothing').toEqual(readFileSync(MERGED))

  await app.editor.type('Cell size', 3)
  await app.saved()
  expect(readFileSync(file, 'utf8')).toContain('"name": "new", "cell": [93, 40]')

  await problem.getByRole('button', { name: /was placed at 93, 40/ }).click()
  await problem.getByRole('button', { name: 'Keep it at 89, 40' }).click()
  await expect(problem).toBeHidden()
  await app.saved()
  expect(readFileSync(file, 'utf8')).toContain('"name": "new", "cell": [89, 40]')
})
