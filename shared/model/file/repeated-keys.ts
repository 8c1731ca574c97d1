import { visit } from 'jsonc-parser'
import { InputError } from '../../text/input-error'

// `JSON.parse` keeps the last of two equal keys in silence. Counting keys shows quickly whether it did,
// and only then does a slower parser look for the place.

const [QUOTE, COLON, BACKSLASH] = [...'":\\'].map((character) => character.charCodeAt(0))

/** The offset of the quote that closes the string which opens at `start`. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); ; end = text.indexOf('"', end + 1)) {
    let before = end - 1
    while (text.charCodeAt(before) === BACKSLASH) before--
    if ((end - before) % 2 === 1) return end
  }
}

function keysInText(text: string): number {
  let count = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === QUOTE) at = endOfString(text, at)
    else if (code === COLON) count++
  }
  return count
}

function keysInValue(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0
  const children: unknown[] = Object.values(value)
  return children.reduce<number>((sum, child) => sum + keysInValue(child), Array.isArray(value) ? 0 : children.length)
}

/** `value` is what parsing `text` gave. */
export function refuseRepeatedKeys(text: string, value: unknown): void {
  if (keysInText(text) === keysInValue(value)) return
  const linesByKey: Map<string, number>[] = []
  visit(text, {
    onObjectBegin: () => void linesByKey.push(new Map()),
    onObjectEnd: () => void linesByKey.pop(),
    onObjectProperty(key, _offset, _length, line) {
      const first = linesByKey.at(-1)?.get(key)
      if (first !== undefined) throw new InputError('file.repeatedKey', { key, line: line + 1, first })
      linesByKey.at(-1)?.set(key, line + 1)
    },
  })
}
