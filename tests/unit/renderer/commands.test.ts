import { expect, test } from 'vitest'
import { chordOf, showChord } from '../../../renderer/commands/keys'
import { COMMANDS } from '../../../renderer/commands/table'

const press = (key: string, code: string, held = {}) => ({
  key,
  code,
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  altKey: false,
  ...held,
})

test('no two commands share an id or a key', () => {
  for (const list of [COMMANDS.map(({ id }) => id), COMMANDS.flatMap(({ keys = [] }) => keys)]) {
    expect(list.filter((entry, index) => list.indexOf(entry) !== index)).toEqual([])
  }
})

test('a label that changes has a steady one for the native menu', () => {
  expect(COMMANDS.filter(({ label, steadyLabel }) => typeof label !== 'string' && !steadyLabel)).toEqual([])
})

test('a command that works while typing has a modifier in each of its keys', () => {
  const keys = COMMANDS.filter((command) => command.worksInFields).flatMap(({ keys = [] }) => keys)
  expect(keys.filter((chord) => !chord.startsWith('Mod+'))).toEqual([])
})

test('shortcuts follow the system and the keyboard layout', () => {
  expect(chordOf(press('Z', 'KeyZ', { ctrlKey: true, shiftKey: true }), false)).toBe('Mod+Shift+Z')
  expect(chordOf(press('s', 'KeyS', { metaKey: true }), true)).toBe('Mod+S')
  expect(chordOf(press('s', 'KeyS', { ctrlKey: true }), true)).toBe('Meta+S')
  expect(chordOf(press('z', 'KeyW'), false), 'AZERTY letter').toBe('Z')
  expect(chordOf(press('&', 'Digit1'), false), 'AZERTY digit').toBe('1')
  expect(chordOf(press('и', 'KeyB'), false), 'Cyrillic').toBe('B')
  expect(chordOf(press('?', 'Slash', { shiftKey: true }), false)).toBe('?')
  expect([showChord('Mod+Shift+S', true), showChord('Mod+Shift+S', false)]).toEqual(['⌘⇧S', 'Ctrl+Shift+S'])
})
