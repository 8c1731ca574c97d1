import { printParseErrorCode, visit } from 'jsonc-parser'
import type { z } from 'zod'
import { InputError } from '../../text/input-error'
import { message, type Message } from '../../text/message'

/** Deep enough for the deepest tree, and shallow enough for code that recurses. */
export const NESTING_LIMIT = 200
const EXPECTED_TOKENS: Record<string, string> = {
  CommaExpected: ',',
  ColonExpected: ':',
  CloseBraceExpected: '}',
  CloseBracketExpected: ']',
  UnexpectedEndOfString: '"',
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}

export function refuseConflictMarkers(text: string): void {
  const marker = /^(<{7}|>{7})( |$)/m.exec(text)
  if (marker) throw new InputError('file.conflict', { line: lineAt(text, marker.index) })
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
        const token = EXPECTED_TOKENS[printParseErrorCode(code)]
        const cause = token ? message('cause.expected', { token }) : message('cause.unexpected')
        throw new InputError('file.badJson', { line: line + 1, column: column + 1, cause })
      },
    },
    { disallowComments: true },
  )
  throw new InputError('file.badJson', { line: 1, column: 1, cause: message('cause.unexpected') })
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

function causeOf(issue: z.core.$ZodIssue): Message {
  if (issue.code === 'invalid_type') return message('cause.type', { type: issue.expected })
  if (issue.code === 'invalid_value') return message('cause.oneOf', { values: issue.values.join(', ') })
  if (issue.code === 'invalid_format') return message('cause.format', { pattern: issue.pattern ?? issue.format })
  if (issue.code !== 'too_big' && issue.code !== 'too_small') return message('cause.other')
  const measure = issue.origin === 'array' || issue.origin === 'string' ? 'length' : 'value'
  return issue.code === 'too_big'
    ? message(`cause.${measure}AtMost`, { limit: Number(issue.maximum) })
    : message(`cause.${measure}${issue.inclusive ? 'AtLeast' : 'Above'}`, { limit: Number(issue.minimum) })
}

/** Validates a value, and names the first key that is wrong. */
export function parseWith<T>(schema: z.ZodType<T>, value: unknown, place = ''): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [issue] = result.error.issues
  const keys = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  throw new InputError('file.badValue', { path: (place + keys).replace(/^\./, '') || '$', cause: causeOf(issue) })
}
