import { spawnSync } from 'node:child_process'
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { writeAtomically } from '../../../electron/files/disk'
import { removeLeftovers } from '../../../electron/files/replace-file'
import { CLI, scratchFolder } from '../../support/cli'
import { IS_WINDOWS, linkTo } from '../../support/system'

function oldFile(name = 'level.picket.json') {
  const path = join(scratchFolder(), name)
  writeFileSync(path, 'old')
  return path
}

test('a write keeps the file’s mode, goes through a link, and leaves nothing else behind', async () => {
  const path = oldFile()
  chmodSync(path, 0o664)
  const link = linkTo(path)
  await writeAtomically(link, 'new')
  // Of a mode, Windows keeps only whether the file can be written.
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', IS_WINDOWS ? 0o666 : 0o664])
  expect(lstatSync(IS_WINDOWS ? dirname(link) : link).isSymbolicLink()).toBe(true)
  expect(readdirSync(dirname(path))).toEqual([basename(path)])
})

test('a name as long as the system allows can be written', async () => {
  const path = oldFile(`${'院'.repeat(81)}.picket.json`)
  await writeAtomically(path, 'new')
  expect(readFileSync(path, 'utf8')).toBe('new')
})

test('a write that is called off at the last moment changes nothing', async () => {
  const path = oldFile()
  expect(await writeAtomically(path, 'new', () => false)).toBe(false)
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['old', [basename(path)]])
})

test('a read-only file, a missing folder and a folder in place of a file are each named', async () => {
  const path = oldFile()
  chmodSync(path, 0o444)
  await expect(writeAtomically(path, 'new')).rejects.toThrow(/level\.picket\.json: .*read-only/)
  await expect(writeAtomically(join(dirname(path), 'gone', 'a'), 'new')).rejects.toThrow('does not exist')
  await expect(writeAtomically(dirname(path), 'new')).rejects.toThrow('not a file')
  expect(readFileSync(path, 'utf8')).toBe('old')
})

test('a disk that fills halfway through a write leaves the old file, and nothing else', async () => {
  const path = oldFile()
  const handle = await open(path)
  await handle.close()
  const writeFile = vi.spyOn(Object.getPrototypeOf(handle), 'writeFile').mockImplementation(async function () {
    await this.write('ne')
    throw Object.assign(new Error(), { code: 'ENOSPC' })
  })
  onTestFinished(() => writeFile.mockRestore())
  await expect(writeAtomically(path, 'new')).rejects.toThrow('The disk is full')
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['old', [basename(path)]])
})

// Windows cannot limit the size of a process's files.
test.skipIf(IS_WINDOWS)('a write that comes up short does not replace the old file', () => {
  const path = oldFile('export.json')
  const command = [process.execPath, CLI, 'export', 'examples/courtyard.picket.json', '--target', 'generic', '-o', path]
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 4 && exec "$@"', 'sh', ...command], { encoding: 'utf8' })
  expect([status, stderr]).toEqual([2, expect.stringContaining('The disk is full')])
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['old', ['export.json']])
})

test('clearing up after a crash removes only that file’s temporary files', async () => {
  const path = oldFile('a.json')
  const kept = ['.a.json.', '.a.json.swp', '.b.json.0123456789ab.tmp', 'a.json']
  for (const name of [...kept, '.a.json.0123456789ab.tmp']) writeFileSync(join(dirname(path), name), '')
  await removeLeftovers(path)
  expect(readdirSync(dirname(path)).sort()).toEqual(kept)
})
