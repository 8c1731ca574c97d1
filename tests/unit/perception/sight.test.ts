import { centreOf } from '@shared/grid/cell'
import { appendCone } from '@shared/perception/cone'
import { protects } from '@shared/perception/cover'
import { spreadNoise } from '@shared/perception/noise'
import { canSee, hasLineOfSight } from '@shared/perception/sight'
import { SightGrid } from '@shared/perception/sight-grid'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { drawLevel } from '../../support/levels'

const gridOf = (...rows: string[]) => new SightGrid(drawLevel(rows))

describe('perception', () => {
  it('is symmetric, also along the edges of cells', () => {
    const grid = gridOf('..#...', '.#..#.', '...#..', '#.#...', '....#.', '.#....')
    const quarter = fc.integer({ min: 0, max: 23 }).map((count) => count / 4)
    const point = fc.record({ x: quarter, y: quarter })
    const isSymmetric = fc.property(point, point, (a, b) => hasLineOfSight(grid, a, b) === hasLineOfSight(grid, b, a))
    expect(fc.check(isSymmetric, { seed: 1, numRuns: 2000 }).failed).toBe(false)
  })

  it('is stopped by two walls that touch, but not by one corner or by the end cells', () => {
    const across = (...rows: string[]) => hasLineOfSight(gridOf(...rows), centreOf([0, 0]), centreOf([1, 1]))
    expect([across('.#', '#.'), across('.#', '..'), across('#.', '.#')]).toEqual([false, true, true])
  })

  it('includes the edges of the range and of the cone', () => {
    const grid = gridOf(...Array<string>(7).fill('.......'))
    const eyes = { sightRange: 5, sightAngle: 90, loseSightRange: 6 }
    const sees = (x: number, y: number, tracking = false) =>
      canSee(grid, { x: 0.5, y: 0.5, facing: 0 }, eyes, centreOf([x, y]), false, tracking)
    expect([sees(4, 3), sees(3, 3), sees(3, 4), sees(6, 0), sees(6, 0, true)]).toEqual([true, true, false, false, true])
  })

  it('draws a cone that stops at a wall', () => {
    const points: number[] = []
    appendCone(points, gridOf(...Array<string>(9).fill('...#.....')), { x: 0.5, y: 4.5, facing: 0 }, 90, 8)
    expect(points.slice(0, 2)).toEqual([0.5, 4.5])
    for (let index = 2; index < points.length; index += 2) expect(points[index]).toBeCloseTo(3)
  })

  it('loses 10 a step and 100 a wall', () => {
    expect([...spreadNoise(gridOf('..#..'), [0, 0], 13).values()]).toEqual([0, 10, 110, 120])
  })

  it('gives cover only behind an adjacent wall, within the arc', () => {
    const shelters = (row: string, facing: number) =>
      protects(gridOf(row), { cell: [0, 0], facing, arc: 120 }, centreOf([4, 0]))
    expect([shelters('.=...', 60), shelters('.#...', 0), shelters('.#...', 61), shelters('..#..', 0)]).toEqual([
      true,
      true,
      false,
      false,
    ])
  })

  it('gives neither cover nor a place to crouch behind flat terrain', () => {
    const eyes = { sightRange: 8, sightAngle: 90, loseSightRange: 8 }
    const behind = (flat: boolean) => {
      const grid = new SightGrid(
        drawLevel(['.=...'], (draft) => draft.put('terrains', { ...draft.level.terrains.get('low-wall')!, flat })),
      )
      return {
        isCovered: protects(grid, { cell: [0, 0], facing: 0, arc: 120 }, centreOf([4, 0])),
        isSeen: canSee(grid, { x: 4.5, y: 0.5, facing: 180 }, eyes, centreOf([0, 0]), true, false),
      }
    }
    expect(behind(false)).toEqual({ isCovered: true, isSeen: false })
    expect(behind(true)).toEqual({ isCovered: false, isSeen: true })
  })
})
