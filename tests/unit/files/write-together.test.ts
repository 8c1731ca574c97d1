import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { writeTogether } from '../../../electron/files/write-together'
import { scratchFolder } from '../../support/cli'

/** Writes an old file, a new one and the main one, and lets `fail` loose as the last of them goes to the disk. */
async function writeFailing(fail: (main: string) => void, cause: RegExp) {
  const folder = scratchFolder()
  const [old, added, main] = ['old.png', 'new.png', 'main.tmj'].map((name) => join(folder, name))
  writeFileSync(old, 'old')
  const handle = await open(old)
  await handle.close()
  let writes = 0
  const writeFile = vi.spyOn(Object.getPrototypeOf(handle), 'writeFile').mockImplementation(async function (bytes) {
    await this.write(bytes)
    if (++writes === 3) fail(main)
  })
  onTestFinished(() => writeFile.mockRestore())
  const files = [old, added, main].map((path) => ({ path, bytes: Buffer.from('new') }))
  await expect(writeTogether(files)).rejects.toThrow(cause)
  return [readFileSync(old, 'utf8'), readdirSync(folder).sort()]
}

test('a disk that fills at the last file leaves every file as it was', async () => {
  const fill = () => {
    throw Object.assign(new Error(), { code: 'ENOSPC' })
  }
  expect(await writeFailing(fill, /main\.tmj: The disk is full/)).toEqual(['old', ['old.png']])
})

test('when the last file cannot be put in place, those before it are put back', async () => {
  expect(await writeFailing((main) => mkdirSync(main), /main\.tmj: /)).toEqual(['old', ['main.tmj', 'old.png']])
})
