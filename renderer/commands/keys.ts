type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

/** A key press as the command table writes it. */
export function chordOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyPress, isMac: boolean): string {
  // On a layout with no Latin letters, or no unshifted digits, the key's place stands in for its name.
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1]
  const usesPlace = place !== undefined && (key > '\u007f' || (/\d/.test(place) && !shiftKey))
  const name = key === ' ' ? 'Space' : usesPlace ? place : key.length === 1 ? key.toUpperCase() : key
  const isSymbol = /^[^A-Z]$/.test(name)
  const modifiers = [
    (isMac ? metaKey : ctrlKey) && 'Mod',
    (isMac ? ctrlKey : metaKey) && 'Meta',
    altKey && 'Alt',
    shiftKey && !isSymbol && 'Shift',
  ]
  return [...modifiers.filter(Boolean), name].join('+')
}

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', Escape: 'Esc' }

export function showChord(chord: string, isMac: boolean): string {
  const named = chord.replace(/Arrow\w+|Escape/, (name) => ARROWS[name])
  return isMac ? named.replace('Mod+', '⌘').replace('Shift+', '⇧').replace('Alt+', '⌥') : named.replace('Mod+', 'Ctrl+')
}

export const acceleratorOf = (chord: string): string => chord.replace('Mod+', 'CmdOrCtrl+').replace('Arrow', '')
