import type { Cell } from '@shared/grid/cell'
import { InvalidArgumentError } from 'commander'

export function cellArgument(text: string): Cell {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text)
  if (!match) throw new InvalidArgumentError('Give a cell as X,Y in whole numbers, such as 3,12.')
  return [Number(match[1]), Number(match[2])]
}

export function numberArgument(
  low: number,
  high: number,
  kind: 'number' | 'whole number' = 'number',
): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text)
    if (value >= low && value <= high && (kind === 'number' || Number.isInteger(value))) return value
    throw new InvalidArgumentError(`Give a ${kind} from ${low} to ${high}.`)
  }
}
