const LINE = 120
const PIECE_LENGTH = 1 << 16

type Numbers = number[] | Uint8Array | Uint16Array | Int32Array
type Part = string | Iterable<string>

const isNumbers = (value: object): value is Numbers =>
  ArrayBuffer.isView(value) || (Array.isArray(value) && typeof value[0] === 'number')

function* rowsOf(values: Numbers, width: number): Generator<[label: string, Part]> {
  for (let start = 0; start < values.length; start += width) yield ['', values.slice(start, start + width).join(',')]
}

function* membersOf(value: object, indent: string, width: number): Generator<[label: string, Part]> {
  if (Array.isArray(value)) for (const item of value) yield ['', partOf(item, indent, width)]
  else for (const [key, item] of Object.entries(value)) yield [`${JSON.stringify(key)}: `, partOf(item, indent, width)]
}

/** The members are held back until it is known whether they fit on one line. */
function* bracketed(value: object, indent: string, width: number): Generator<string> {
  const inner = `${indent}  `
  const [open, close] = isNumbers(value) || Array.isArray(value) ? '[]' : '{}'
  const held: string[] = []
  let length = indent.length
  let text: string | undefined
  const broken = (): string => `${open}\n${inner}${held.join(`,\n${inner}`)}`
  for (const [label, part] of isNumbers(value) ? rowsOf(value, width) : membersOf(value, inner, width)) {
    if (text === undefined) held.push(label)
    else text += `,\n${inner}${label}`
    length += label.length + 2
    for (const piece of typeof part === 'string' ? [part] : part) {
      if (text === undefined) {
        held[held.length - 1] += piece
        length += piece.length
        if (length > LINE) text = broken()
      } else if ((text += piece).length >= PIECE_LENGTH) {
        yield text
        text = ''
      }
    }
  }
  yield length <= LINE ? open + held.join(', ') + close : `${text ?? broken()}\n${indent}${close}`
}

function partOf(value: unknown, indent: string, width: number): Part {
  if (typeof value === 'function') return partOf(value(), indent, width)
  return typeof value === 'object' && value !== null ? bracketed(value, indent, width) : JSON.stringify(value)
}

/**
 * JSON in pieces, with one row of the map to a line, so that an export kept in git shows what changed.
 * A function stands for what it returns. It is called when its turn comes, so only one large part is held at a time.
 */
export function* jsonText(value: object, mapWidth: number): Generator<string> {
  yield* bracketed(value, '', mapWidth)
  yield '\n'
}
