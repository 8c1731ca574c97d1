import type { ExportFile } from './target-list'

const LINE = 120

function rowsOf(values: unknown[], width: number): string[] {
  const count = Math.ceil(values.length / width)
  return Array.from({ length: count }, (_, row) => values.slice(row * width, (row + 1) * width).join(','))
}

function format(value: unknown, indent: string, width: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const inner = `${indent}  `
  const isList = Array.isArray(value)
  const [open, close] = isList ? '[]' : '{}'
  let parts: string[]
  if (!isList)
    parts = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${format(item, inner, width)}`)
  else if (typeof value[0] === 'number') parts = rowsOf(value, width)
  else parts = value.map((item) => format(item, inner, width))
  const isShort = parts.reduce((sum, part) => sum + part.length + 2, indent.length) <= LINE
  return isShort ? open + parts.join(', ') + close : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`
}

/** JSON with one row of the map to a line, so that an export kept in git shows what changed. */
export const jsonFile = (name: string, value: object, mapWidth: number): ExportFile => ({
  name,
  bytes: new TextEncoder().encode(`${format(value, '', mapWidth)}\n`),
})
