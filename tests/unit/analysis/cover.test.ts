import { analyze } from '@shared/analysis/analyze'
import { edit } from '@shared/edit/draft'
import { cellAt } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import { finish } from '@shared/navigation/slices'
import { describe, expect, it } from 'vitest'
import { drawLevel } from '../../support/levels'
import { castLevel } from '../../support/simulation'

const coverOf = (level: Level) => finish(analyze(level, { seconds: 10 })).cover
const spots = (level: Level) => coverOf(level).suggestions.map(({ cell, facing, kind }) => `${cell} ${facing} ${kind}`)

describe('the cover report', () => {
  const behind = (rows: string[], facing = 0) =>
    drawLevel(rows, (draft) => draft.put('coverPoints', { id: 'c', name: 'c', cell: [2, 0], facing }))

  it('gives the cells that a point protects from', () => {
    const level = behind(['...=...'])
    expect([...coverOf(level).points[0].area].map((cell) => cellAt(level, cell)[0])).toEqual([4, 5, 6])
    expect(coverOf(behind(['...=...'], 180)).points[0]).toMatchObject({ area: new Uint32Array(), exposure: null })
  })

  it('finds the approach to a low wall exposed, and the approach to a wall hidden', () => {
    expect(coverOf(behind(['...=...'])).points[0].exposure).toBe(1)
    expect(coverOf(behind(['...#...'])).points[0].exposure).toBe(0)
  })

  it('says who takes each point, and in which scenario', () => {
    const level = castLevel(['.....=...'], [{ cell: [2, 0] }], (draft) => {
      draft.put('coverPoints', { id: 'good', name: 'good', cell: [4, 0], facing: 0 })
      draft.put('coverPoints', { id: 'open', name: 'open', cell: [1, 0], facing: 0 })
      draft.put('scenarios', { id: 'hurt', name: 'Hurt', playerStart: [8, 0], npcHealth: { a: 10 } })
    })
    const [good, open] = coverOf(level).points
    expect(good.takings).toMatchObject([{ npc: { id: 'a' }, scenario: { name: 'Hurt' } }])
    expect(open.takings).toEqual([])
  })
})

describe('cover suggestions', () => {
  it('stand at the corners of a wall, and not along it', () => {
    const level = drawLevel(['.........', '.........', '.#######.', '.........', '.........'])
    expect(spots(level).filter((spot) => / (90|270) /.test(spot))).toEqual([
      '1,1 90 corner',
      '7,1 90 corner',
      '1,3 270 corner',
      '7,3 270 corner',
    ])
  })

  it('are spaced along a low wall, on the side that an NPC can reach', () => {
    const level = castLevel(['.......', '=======', '.......', '.......', '.......'], [{ cell: [0, 0] }])
    expect(spots(level)).toEqual(['0,0 90 lowWall', '3,0 90 lowWall', '6,0 90 lowWall'])
  })

  it('stay as they are when one is accepted, and are gone when all are', () => {
    const level = drawLevel(['..........', '..====....', '..........', '......##..', '..........', '..........'])
    const { suggestions } = coverOf(level)
    const accepting = (some: typeof suggestions) =>
      edit(level, (draft) =>
        draft.putAll(
          'coverPoints',
          some.map(({ cell, facing }, index) => ({ id: `c${index}`, name: '', cell, facing })),
        ),
      ).level
    expect(suggestions.length).toBeGreaterThan(4)
    expect(spots(accepting([suggestions[2]]))).toEqual(spots(level).toSpliced(2, 1))
    expect(spots(accepting(suggestions))).toEqual([])
  })
})
