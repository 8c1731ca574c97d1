import { centreOf, type Cell } from '@shared/grid/cell'
import { canSee } from '@shared/perception/sight'
import { SightGrid } from '@shared/perception/sight-grid'
import { translate } from '@shared/text/translate'
import { describe, expect, test } from 'vitest'
import { asking, words } from '../../support/explaining'

const ROOM = [
  '....................', //
  '......#.............',
  '....................',
  '.....=..............',
  '....................',
]
const watcher = { cell: [2, 2] as Cell, facing: 0, treeId: null }
const inTheDark = (draft) => draft.updateSettings({ lightLayerId: 'light' })
const sightOf = (playerStart: Cell | null, npc = {}, more = {}, recipe?) => {
  const run = asking(ROOM, [{ ...watcher, ...npc }], { scenario: { playerStart, ...more }, recipe })
  run.playback.advance(4)
  const { sight } = run.why()
  return { ...sight, text: `${sight.because}: ${translate(sight.detail)}` }
}

describe('sight gives the first test that fails, with its numbers', () => {
  test.each<[Cell | null, object, string]>([
    [[7, 2], {}, 'seen: in view, 5 cells away'],
    [null, {}, 'noPlayer: there is no player'],
    [[12, 2], {}, 'range: too far: 10 cells, and its range is 8'],
    [[10, 3], { cell: [2, 3], sightRange: 7.99 }, 'range: too far: 8 cells, and its range is 7.99'],
    [[0, 2], {}, 'cone: outside its cone: 180° from where it faces, and it sees 45° to each side'],
    [[8, 1], { cell: [2, 1] }, 'blocked: blocked by “wall” in cell 6, 1'],
    [[12, 1], { cell: [2, 1] }, 'range: too far: 10 cells, and its range is 8; also blocked by “wall” in cell 6, 1'],
    [[7, 2], { detectionSeconds: 1 }, 'suspicion: in view, but suspicion is at 25 % and needs another 0.75 s'],
    [[7, 2], { inReserve: true }, 'inactive: it is in reserve'],
  ])('a player at %j, and an NPC with %j', (start, npc, text) => {
    expect(sightOf(start, npc).text).toBe(text)
  })

  test('darkness, and how far it sees in it', () => {
    expect(sightOf([8, 2], {}, {}, inTheDark)).toMatchObject({
      text: 'dark: too dark: 6 cells, and the light there cuts its range from 8 to 4',
      endsAt: { x: 6.5, y: 2.5 },
    })
  })

  test('how far it sees in the dark, when that is far enough', () => {
    expect(sightOf([3, 2], {}, {}, inTheDark).text).toBe(
      'seen: in view, 1 cell away; the light there cuts its range only from 8 to 4',
    )
  })

  test('the low wall that a player crouches behind', () => {
    expect(sightOf([6, 3], { cell: [2, 3] }, { events: [{ type: 'gait', gait: 'crouch' }] })).toMatchObject({
      text: 'crouching: crouching behind “low wall” in cell 5, 3',
      blocker: [5, 3],
    })
  })

  test('a closed door and smoke by name, and the line ends where it meets them', () => {
    const door = (draft) => draft.put('doors', { id: 'gate', name: 'Gate', cell: [5, 2], open: false })
    expect(sightOf([7, 2], {}, {}, door)).toMatchObject({
      text: 'blocked: blocked by the closed door “Gate” in cell 5, 2',
      endsAt: { x: 5, y: 2.5 },
    })
    expect(sightOf([9, 2], {}, { events: [{ type: 'smoke', cell: [6, 2], radius: 1 }] }).text).toBe(
      'blocked: blocked by smoke in cell 5, 2',
    )
  })

  test('a hiding place', () => {
    const locker = (draft) =>
      draft.put('props', { id: 'locker', name: 'Locker', cell: [0, 2], usedBy: 'player', hides: true, seconds: 0 })
    expect(sightOf([0, 2], {}, { events: [{ type: 'use' }] }, locker).text).toBe(
      'hidden: the player is hiding in “Locker”',
    )
  })
})

const cells = ROOM.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]))

function windsRound(points: Float32Array, { x, y }: { x: number; y: number }) {
  let isInside = false
  for (let at = 0; at < points.length; at += 2) {
    const [ax, ay, bx, by] = [0, 1, 2, 3].map((step) => points[(at + step) % points.length])
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) isInside = !isInside
  }
  return isInside
}

test('the answer for any cell, and the lit part of the cone, agree with the rule of sight', () => {
  const { playback, why } = asking(ROOM, [{ ...watcher, sightRange: 14.4, sightAngle: 100 }], {
    recipe(draft) {
      draft.updateSettings({ lightLayerId: 'light', darkSightPercent: 25 })
      draft.paint('light', (set) => [11, 12].forEach((x) => set(x, 2, 255)))
    },
  })
  const npc = playback.level.npcs.get('a')!
  const grid = new SightGrid(playback.level)
  const seen = cells.filter((cell) => canSee(grid, { ...centreOf(npc.cell), facing: 0 }, npc, centreOf(cell)))
  expect(seen).toContainEqual([12, 2])
  expect(seen).not.toContainEqual([9, 2])
  expect(cells.filter((cell) => why('a', cell).pointed!.sight.sees)).toEqual(seen)
  const { points } = playback.frame({ explains: true }).litCones
  const isAhead = ([x]: Cell) => x > 2
  expect(cells.filter((cell) => isAhead(cell) && windsRound(points, centreOf(cell)))).toEqual(seen.filter(isAhead))
})

describe('hearing', () => {
  const CELLS = ['...#....', '...#....', '...#....']
  const listener = { cell: [1, 1] as Cell, treeId: null }

  test('counts the walls on the way, and shows them', () => {
    const { hearing } = asking(CELLS, [listener]).why('a', [5, 1]).pointed!
    expect(words(hearing.sentences)).toBe(
      'Sound has 13 cells to go, with 1 wall that counts 10. Running dies at 8: not heard. A thrown noise dies at 7: not heard.',
    )
    expect(hearing).toMatchObject({ hears: false, walls: [[3, 1]], way: [5, 4, 3, 2, 1].map((x) => [x, 1]) })
  })

  test.each([100, 130, 131, 200])('says of a noise what the NPC made of it, at %i per cent', (hearingPercent) => {
    const { why, facts } = asking(CELLS, [{ ...listener, hearingPercent }], {
      scenario: { events: [{ type: 'noise', cell: [5, 1], loudness: 10 }] },
    })
    expect(why().noise!.hears).toBe(hearingPercent > 130)
    expect(facts().some((fact) => fact.startsWith('Noise: cell 5, 1'))).toBe(hearingPercent > 130)
  })
})
