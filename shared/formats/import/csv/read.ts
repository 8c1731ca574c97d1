import { LIMITS } from '../../../model/limits'
import { InputError } from '../../../text/input-error'
import { MOST_COUNTED, oversize } from '../reading/oversize'
import { idOfCost } from '../reading/palette'
import { ValueTable, type Reading } from '../reading/reading'
import type { SourceContents } from '../source'
import { filledLines, type Line } from '../reading/symbol-grid'

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i
/** More costs than this would crowd the palette, and are better as a cost layer. */
const MOST_TERRAINS = 32

function fieldsOf(line: string): string[] {
  // A comma comes late, since beside any of the others it is a decimal comma.
  const separator = [';', '\t', '|', ','].find((candidate) => line.includes(candidate)) ?? / +/
  // The limit leaves room for the empty columns that a spreadsheet adds.
  const fields = line
    .normalize('NFKC')
    .split(separator, MOST_COUNTED)
    .map((field) =>
      field
        .trim()
        .replace(/^"(.*)"$/, '$1')
        .trim(),
    )
  return fields.slice(0, fields.findLastIndex((field) => field !== '') + 1)
}

function numberOf(field: string): number {
  const text = field.replace(',', '.').replace('−', '-')
  return NUMBER.test(text) && Number.isFinite(Number(text)) ? Number(text) : NaN
}

/** A spreadsheet leaves lines of nothing but separators. */
function* withNumbers(lines: Iterable<Line>): Generator<Line> {
  for (const line of lines) if (/[\d０-９]/.test(line.text)) yield line
}

function readRows(reading: Reading, text: string): Float64Array[] {
  const rows: Float64Array[] = []
  let indent = 0
  let titles = 0
  const lines = filledLines(text)
  for (const { number: line, text: content } of lines) {
    const all = fieldsOf(content.replaceAll('，', ',').replaceAll('；', ';'))
    const filled = all.filter((field) => field !== '')
    if (filled.length === 0) continue
    if (rows.length === 0) {
      const words = filled.filter((field) => Number.isNaN(numberOf(field))).length
      if (2 * words >= filled.length) {
        if (++titles > LIMITS.side) break
        reading.note('leftOut', 'import.csvTitle', { line, text: content.slice(0, 60) })
        continue
      }
      indent = all.indexOf(filled[0])
    }
    const fields = all.slice(0, indent).some(Boolean) ? all : all.slice(indent)
    const width = (rows[0] ?? fields).length
    if (width > LIMITS.side || rows.length === LIMITS.side) throw oversize(width, rows.length + 1, withNumbers(lines))
    const row = Float64Array.from(fields, numberOf)
    const bad = row.findIndex(Number.isNaN)
    if (bad >= 0) {
      const column = bad + all.length - fields.length + 1
      throw new InputError('import.csvNotNumber', { line, column, text: fields[bad].slice(0, 60) })
    }
    if (rows.length > 0 && row.length !== rows[0].length) {
      throw new InputError('import.raggedRow', { line, cells: row.length, expected: rows[0].length })
    }
    rows.push(row)
  }
  if (rows.length === 0) throw new InputError('import.noRows')
  return rows
}

export function readCsv(reading: Reading): SourceContents {
  const rows = readRows(reading, reading.content.readText())
  const size = { width: rows[0].length, height: rows.length }
  const table = new ValueTable((amount) => ({ key: String(amount), name: String(amount), amount }))
  const cells = reading.newCells(size)
  let rounded = 0
  rows.forEach((row, y) =>
    row.forEach((number, x) => {
      if (!Number.isInteger(number)) rounded++
      cells[y * size.width + x] = table.add(Math.round(number) + 0)
    }),
  )
  if (rounded > 0) reading.note('warnings', 'import.csvRounded', { count: rounded })

  const amounts = table.values.map(({ amount = 0 }) => amount)
  const isMask = amounts.includes(0) && amounts.every((amount) => amount === 0 || amount === 1)
  const wall = isMask ? 1 : amounts.some((amount) => amount < 0) ? -1 : 0
  table.values.forEach((value, index) => {
    const isWall = wall === -1 ? amounts[index] < 0 : amounts[index] === wall
    value.suggestion = isWall ? 'wall' : idOfCost(amounts[index])
  })
  const suggestion = amounts.length > MOST_TERRAINS ? 'cost' : 'terrain'
  if (amounts.some((amount) => amount > 255)) reading.note('warnings', 'import.csvClamped')
  reading.addCells(
    { kind: 'values', key: 'grid', name: 'grid', ...size, cell: { width: 1, height: 1 }, cells, suggestion },
    table,
  )
  return reading.finish(size)
}
