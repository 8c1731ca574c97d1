import { floodMask, maskHolds } from '@shared/grid/mask'
import { brushMask, ellipseOutlineMask, lineCells } from '@shared/grid/shapes'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawLevel } from '../../support/levels'

const picture = (mask) =>
  Array.from({ length: mask.height }, (_, y) =>
    Array.from({ length: mask.width }, (_, x) => (maskHolds(mask, [mask.x + x, mask.y + y]) ? '#' : '.')).join(''),
  )

test('a line has both of its ends and no gap', () => {
  const cell = fc.tuple(fc.nat(60), fc.nat(60))
  const property = fc.property(cell, cell, (from, to) => {
    const cells = lineCells(from, to)
    expect([cells[0], cells.at(-1)]).toEqual([from, to])
    cells
      .slice(1)
      .forEach(([x, y], index) =>
        expect(Math.max(Math.abs(x - cells[index][0]), Math.abs(y - cells[index][1]))).toBe(1),
      )
  })
  fc.assert(property, { seed: 1 })
})

test('a round brush is round from size 3 up', () => {
  expect(picture(brushMask([0, 0], 1, 'round'))).toEqual(['#'])
  expect(picture(brushMask([0, 0], 3, 'round'))).toEqual(['.#.', '###', '.#.'])
  expect(picture(brushMask([0, 0], 5, 'round'))).toEqual(['.###.', '#####', '#####', '#####', '.###.'])
})

test('an ellipse outline reaches all four sides of its rectangle', () => {
  expect(picture(ellipseOutlineMask({ x: 2, y: 2, width: 7, height: 5 }))).toEqual([
    '.#####.',
    '#.....#',
    '#.....#',
    '#.....#',
    '.#####.',
  ])
})

test('a flood does not leak between walls that touch at a corner', () => {
  const level = drawLevel(['..#.', '.#..', '..#.', '.#..'])
  expect(picture(floodMask(level, level.grids.get('terrain')!, [0, 0]))).toEqual(['##', '#.', '##', '#.'])
})
