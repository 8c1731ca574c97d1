import { printParseErrorCode, visit } from 'jsonc-parser'
import type { z } from 'zod'
import { InputError } from '../../locales/input-error'
import { checkByteCount } from '../limits'

/** Deep enough for the deepest tree, and shallow enough for code that recurses. */
const NESTING_LIMIT = 200

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  // Without a byte-order mark, UTF-16 shows by the empty half of its first character.
  if (first > 0 && second === 0) return 'utf-16le'
  return first === 0 && second > 0 ? 'utf-16be' : 'utf-8'
}

/** Text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, with any line ending. */
export function decodeText(bytes: Uint8Array): string {
  checkByteCount(bytes.length)
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n')
}

export function refuseConflictMarkers(text: string): void {
  const marker = /^(<{7}|>{7})( |$)/m.exec(text)
  if (marker) throw new InputError('file.conflict', { line: text.slice(0, marker.index).split('\n').length })
}

function checkNesting(value: unknown, depth: number): void {
  if (depth > NESTING_LIMIT) throw new InputError('file.tooNested', { limit: NESTING_LIMIT })
  for (const child of Array.isArray(value) ? value : Object.values(value as object)) {
    if (typeof child === 'object' && child !== null) checkNesting(child, depth + 1)
  }
}

/** `JSON.parse` does not always say where it failed, so a second parser finds the place. */
function locateSyntaxError(text: string): never {
  refuseConflictMarkers(text)
  let depth = 0
  const enter = (): void => {
    if (++depth > NESTING_LIMIT) throw new InputError('file.tooNested', { limit: NESTING_LIMIT })
  }
  const leave = (): void => void depth--
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError: (code, _offset, _length, line, column) => {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
        throw new InputError('file.badJson', { line: line + 1, column: column + 1, cause })
      },
    },
    { disallowComments: true },
  )
  throw new InputError('file.badJson', { line: 1, column: 1, cause: 'unexpected character' })
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('file.empty')
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    locateSyntaxError(text)
  }
  checkNesting([value], 0)
  return value
}

/** Validates a value, and names the first key that is wrong. */
export function parseWith<T>(schema: z.ZodType<T>, value: unknown, place = ''): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues
  const keys = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  throw new InputError('file.badValue', { path: (place + keys).replace(/^\./, '') || '$', cause: message })
}
