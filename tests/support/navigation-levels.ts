import { edit, type Draft } from '@shared/edit/draft'
import type { Cell, Size } from '@shared/grid/cell'
import { TERRAIN_GRID, type Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'

/** A seeded source of choices. */
export function dice(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1
  const below = (limit: number) => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return Math.floor(((state >>> 0) / 2 ** 32) * limit)
  }
  return {
    below,
    of: <T>(choices: ArrayLike<T>) => choices[below(choices.length)],
    cell: ({ width, height }: Size): Cell => [below(width), below(height)],
  }
}
export type Dice = ReturnType<typeof dice>

export function putRandomLink(draft: Draft, roll: Dice, id: string) {
  draft.put('links', {
    id,
    name: id,
    from: roll.cell(draft.level),
    to: roll.cell(draft.level),
    bothWays: roll.below(2) === 0,
    cost: roll.of([1, 1, 10, 14, 20, 60, 300, 20_000]),
    ability: roll.of(['', '', '', 'climb']),
    enabled: roll.below(8) > 0,
  })
}

/** Random terrain, layers, profiles, doors, cover and links, some of which are far cheaper than the estimate. */
export function randomNavigationLevel(roll: Dice): Level {
  const size = { width: 3 + roll.below(30), height: 3 + roll.below(22) }
  const symbols = roll.of(['............#', '......#', '.......##=33H8^%', '...#', '33338#', '..........3'])
  return edit(newLevel(size), (draft) => {
    draft.put('terrains', { ...draft.level.terrains.get('low-wall')!, flat: size.width % 4 === 0 })
    // Patches of one value make uniform ground, on which the search skips steps.
    const patch = roll.of([1, 1, 3, 4, 7])
    const fill = (grid: string, value: () => number) => {
      const [values, shift] = [Array.from({ length: 40 * 40 }, value), roll.below(patch)]
      const valueAt = (x: number, y: number) =>
        values[Math.floor((y + shift) / patch) * 40 + Math.floor((x + shift) / patch)]
      draft.paint(grid, (set) => {
        for (let y = 0; y < size.height; y++) for (let x = 0; x < size.width; x++) set(x, y, valueAt(x, y))
      })
    }
    fill(TERRAIN_GRID, () => roll.of(symbols).charCodeAt(0))
    for (const layer of ['danger', 'light']) fill(layer, () => roll.of([0, 0, 0, 1, 3, roll.below(256)]))
    draft.put('profiles', {
      id: 'odd',
      name: 'odd',
      order: 9,
      neighbours: roll.of([4, 8] as const),
      abilities: roll.of([[], ['climb']]),
      terrainCosts: roll.of<Record<string, number>>([{}, { mud: 0 }, { 'low-wall': 5, stone: 2 }]),
      layerWeights: { danger: roll.of([0, -70, 35, 300]), light: roll.of([0, -20, 50]) },
      radius: roll.of([0.05, 0.3, 0.5]),
      smoothTolerancePercent: roll.of([0, 0, 25]),
    })
    for (let count = roll.of([0, 0, 1, 3, 6, 40]); count > 0; count--) putRandomLink(draft, roll, `link${count}`)
    for (let count = roll.below(4); count > 0; count--) {
      draft.put('doors', { id: `door${count}`, name: '', cell: roll.cell(size), open: roll.below(2) === 0 })
    }
    for (let count = 20; count > 0; count--) {
      const [facing, arc] = [roll.of([45 * roll.below(8), roll.below(360)]), roll.of([90, 120, 180, 360])]
      draft.put('coverPoints', { id: `cover${count}`, name: '', cell: roll.cell(size), facing, arc })
    }
    draft.updateSettings({ lightLayerId: roll.of([null, 'light']) })
  }).level
}

export const KEYS = ['climb', 'red', 'blue']

/** Wide doors of every sort, which may overlap, and lamps. */
export function putRandomFittings(draft: Draft, roll: Dice) {
  const { width, height } = draft.level
  for (let count = 0; count < 6; count++) {
    const cell = roll.cell({ width: width - 2, height: height - 2 })
    draft.put('doors', {
      id: `gate${count}`,
      name: '',
      cell,
      ...{ [roll.of(['width', 'height'])]: 1 + roll.below(3) },
      open: roll.below(4) === 0,
      opensFor: roll.of(['nobody', 'key', 'key', 'anyone'] as const),
      key: roll.of(KEYS),
      cost: roll.of([0, 2, 30, 254]),
      seconds: roll.of([0, 0.5]),
      closesAfter: roll.of([0, 0.05, 1]),
      tags: ['gate'],
    })
  }
  for (let count = 0; count < 3; count++)
    draft.put('lamps', {
      id: `lamp${count}`,
      name: '',
      cell: roll.cell(draft.level),
      radius: 1 + roll.below(7),
      brightness: roll.of([9, 255]),
      tags: ['lamp'],
    })
}
