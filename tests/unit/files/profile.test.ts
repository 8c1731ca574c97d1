import { writeLevel } from '@shared/model/file/write'
import { readLevel } from '@shared/model/file/read'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { RecoveryFolder } from '../../../electron/files/recovery'
import { SettingsFile } from '../../../electron/files/settings-file'
import { scratchFolder } from '../../support/cli'

/** A folder for each version of the stored files, never edited. */
const PROFILES = 'tests/fixtures/profile'

test.each(readdirSync(PROFILES))('the settings of %s are read whole and written back whole', async (version) => {
  const path = join(scratchFolder(), 'settings.json')
  cpSync(join(PROFILES, version, 'settings.json'), path)
  const { settingsVersion, ...stored } = JSON.parse(readFileSync(path, 'utf8'))
  await new SettingsFile(path).flush()
  expect(new SettingsFile(path).values).toMatchObject(stored)
})

test.each(readdirSync(PROFILES))('the recovery copy of %s opens whole', (version) => {
  const folder = new RecoveryFolder(join(PROFILES, version, 'recovery'))
  const origin = { name: '庭院 draft', path: '/levels/庭院 draft.picket.json' }
  expect(folder.list()).toEqual([{ id: 'draft', ...origin, time: 1798182000000 }])
  const { level, ...rest } = folder.read('draft')
  expect(rest).toEqual({ ...origin, fingerprint: expect.stringMatching(/^5f70bf18/), sharedEdits: [] })
  const original = readLevel(readFileSync(`tests/fixtures/levels/${version}.picket.json`, 'utf8')).level
  expect(writeLevel(level)).toBe(writeLevel(original))
})

test('one bad setting costs no other, and unknown keys are kept', async () => {
  const path = join(scratchFolder(), 'settings.json')
  writeFileSync(path, '\ufeff{ "preferences": { "theme": 7, "showGrid": false }, "recent": ["a"], "later": 1 }')
  await new SettingsFile(path).flush()
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    preferences: { theme: 'system', showGrid: false },
    recent: ['a'],
    later: 1,
  })
})

test('a recovery copy that this version cannot read is not offered, and stays', () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'later.recovery'), '{"recoveryVersion":99}\n{}')
  writeFileSync(join(folder, 'empty.recovery'), '')
  expect(new RecoveryFolder(folder).list()).toEqual([])
  expect(readdirSync(folder)).toHaveLength(2)
  expect(new RecoveryFolder(join(folder, 'empty.recovery')).list()).toEqual([])
})
