import { expect, test } from '@playwright/test'
import { build } from 'electron-builder'
import { execFileSync } from 'node:child_process'
import { cpSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ensureDebianPackages } from '../../scripts/shell.mjs'
import { scratchFolder } from '../support/cli'

/** electron-builder copies this folder to the root of the AppImage. */
const FOLDER = resolve('dist/linux-unpacked')

/** Starts to build the AppImage, and stops before its tools would be downloaded. */
async function desktopEntry() {
  let entry = ''
  await build({
    projectDir: resolve('dist/app'),
    config: { extends: resolve('scripts/electron-builder.mjs'), electronVersion: '41.0.0' },
    prepackaged: FOLDER,
    linux: ['AppImage'],
    publish: 'never',
    effectiveOptionComputed: async ({ desktop }) => Boolean((entry = desktop ?? entry)),
  })
  return entry.split('\n')
}

test('the AppImage’s desktop entry leaves the sandbox on, and offers to open levels', async () => {
  expect(await desktopEntry()).toEqual(
    expect.arrayContaining(['Exec=AppRun %U', 'MimeType=application/x-picket-level;']),
  )
})

test('a desktop that installs the package’s file type tells a level from other JSON', () => {
  ensureDebianPackages(['shared-mime-info', 'libglib2.0-bin'])
  const share = scratchFolder()
  cpSync(join(FOLDER, 'usr/share'), share, { recursive: true })
  const options = { env: { ...process.env, XDG_DATA_HOME: share }, encoding: 'utf8' } as const
  execFileSync('update-mime-database', [join(share, 'mime')], options)
  const typeOf = (name: string) => {
    writeFileSync(join(share, name), '{}')
    const info = execFileSync('gio', ['info', '-a', 'standard::content-type', join(share, name)], options)
    return /content-type: (.*)/.exec(info)?.[1]
  }
  expect(typeOf('yard.picket.json')).toBe('application/x-picket-level')
  expect(typeOf('yard.json')).toBe('application/json')
})
