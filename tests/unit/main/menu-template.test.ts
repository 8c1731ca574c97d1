import type { MenuBar } from '@shared/protocol/menu'
import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test, vi } from 'vitest'
import { menuTemplate, underPanel } from '../../../electron/main/menu-template'

const item = (command: string, accelerator?: string) => ({ command, label: command, enabled: true, accelerator })
const BAR: MenuBar = [
  { label: 'File', items: [item('save', 'CmdOrCtrl+S'), { label: 'Recent', items: [item('recent:0')] }] },
  { label: 'Edit', items: [{ ...item('copy', 'CmdOrCtrl+C'), enabled: false }, item('paste'), item('flip', 'X')] },
  { label: 'Q & A', items: [item('about')] },
]
const menusOn = (platform: NodeJS.Platform, bar = BAR, run = vi.fn()) => menuTemplate(bar, platform, run)

test('macOS gets its app menu first and its Window menu before the last', () => {
  const names = (platform: NodeJS.Platform) => menusOn(platform).map(({ role, label }) => role ?? label)
  expect(names('darwin')).toEqual(['appMenu', 'File', 'Edit', 'windowMenu', 'Q && A'])
  expect(names('win32')).toEqual(['File', 'Edit', 'Q && A'])
})

test('the menu of macOS claims no key that types a letter, and the others show every key but claim none', () => {
  expect(menusOn('darwin')[2].submenu).toMatchObject([{ accelerator: 'CmdOrCtrl+C' }, {}, { accelerator: undefined }])
  expect(menusOn('win32')[1].submenu![2]).toMatchObject({ accelerator: 'X', registerAccelerator: false })
})

test('under a panel of macOS the text edits are the system’s own, and every other command is off', () => {
  const [, file, edit] = menusOn('darwin', underPanel(BAR))
  expect(edit.submenu).toEqual([
    { role: 'copy', label: 'copy' },
    { role: 'paste', label: 'paste' },
    expect.objectContaining({ id: 'flip', enabled: false }),
  ])
  expect(file.submenu).toMatchObject([{ id: 'save', enabled: false }, { submenu: [{ enabled: false }] }])
})

test.each([
  ['darwin', true, true],
  ['darwin', false, false],
  ['win32', true, false],
] as const)('on %s, an item reached by a key (%s) is reported as a shortcut: %s', (platform, byKey, isShortcut) => {
  const run = vi.fn()
  const file = menusOn(platform, BAR, run).find(({ label }) => label === 'File')!
  file.submenu![0].click({}, undefined, { triggeredByAccelerator: byKey })
  expect(run.mock.calls).toEqual([['save', isShortcut]])
})

test('a menu does not keep the window that it was made for', async () => {
  const made = ((run = () => {}) => ({ menus: menuTemplate(BAR, 'linux', run), run: new WeakRef(run) }))()
  await setImmediate()
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  expect([made.menus.length, made.run.deref()]).toEqual([3, undefined])
})
