import type { Size } from './cell'

/** The parts of a grid whose cells are joined by their sides. Part 0 stands for the cells that are not open. */
export interface Areas {
  /** By cell. */
  labels: Int32Array
  /** By part. */
  sizes: number[]
  touchesEdge: boolean[]
}

export function areasOf({ width, height }: Size, isOpen: Uint8Array): Areas {
  const areas: Areas = { labels: new Int32Array(isOpen.length), sizes: [0], touchesEdge: [false] }
  const { labels, sizes, touchesEdge } = areas
  const pending: number[] = []
  for (let seed = 0; seed < labels.length; seed++) {
    if (!isOpen[seed] || labels[seed] > 0) continue
    const label = sizes.push(0) - 1
    touchesEdge.push(false)
    for (let cell: number | undefined = seed; cell !== undefined; cell = pending.pop()) {
      if (labels[cell] > 0) continue
      const [start, y] = [cell - (cell % width), Math.floor(cell / width)]
      let [first, end] = [cell, cell + 1]
      while (first > start && isOpen[first - 1]) first--
      while (end < start + width && isOpen[end]) end++
      labels.fill(label, first, end)
      sizes[label] += end - first
      touchesEdge[label] ||= first === start || end === start + width || y === 0 || y === height - 1
      for (const step of [-width, width]) {
        if (start + step < 0 || start + step >= labels.length) continue
        for (let next = first + step; next < end + step; next++)
          if (isOpen[next] && labels[next] === 0 && (next === first + step || !isOpen[next - 1])) pending.push(next)
      }
    }
  }
  return areas
}
