import { analyzeCoverage } from '@shared/analysis/analyze'
import { WATCHER } from '@shared/analysis/coverage'
import { coverageLayer, noiseLayer, wallDistanceLayer } from '@shared/analysis/derived-layers'
import { addLayer } from '@shared/edit/definitions'
import { edit } from '@shared/edit/draft'
import { cellAt, centreOf } from '@shared/grid/cell'
import { Navigator } from '@shared/navigation/navigator'
import { canSee } from '@shared/perception/sight'
import { Simulation } from '@shared/simulation/simulation'
import { finish } from '@shared/navigation/slices'
import { describe, expect, it } from 'vitest'
import { EXAMPLES } from '../../../scripts/examples'
import { drawLevel } from '../../support/levels'
import { castLevel, openGround, scenarioWith } from '../../support/simulation'
import { touches } from '../../support/sneaking'

describe('coverage', () => {
  const facingEachOther = castLevel(
    ['.......#.'],
    [
      { cell: [1, 0], facing: 0, sightRange: 3 },
      { cell: [6, 0], facing: 180, sightRange: 2 },
    ],
  )

  it('picks out blind spots and the cells that one guard alone watches', () => {
    const coverage = finish(analyzeCoverage(facingEachOther, { seconds: 2 }))
    const { nobody, several, blocked, outside } = WATCHER
    expect([...coverage.watcher]).toEqual([nobody, 0, 0, 0, several, 1, 1, blocked, outside])
    expect([...coverage.longestGap]).toEqual([40, 0, 0, 0, 0, 0, 0, 0, 0])
    expect(coverage).toMatchObject({ openCells: 7, blindCells: 1, oneGuardCells: 5, meanShare: 6 / 7 })
    expect(coverage.guards.map(({ aloneCells }) => aloneCells)).toEqual([3, 2])
  })

  it('follows the doors of a scenario, and a guard who is down sees nothing', () => {
    const level = castLevel(['....'], [{ cell: [0, 0] }], (draft) =>
      draft.put('doors', { id: 'd', name: 'd', cell: [2, 0] }),
    )
    const scenario = scenarioWith({
      seconds: 10,
      events: [
        { type: 'door', doorId: 'd', at: 2, open: false },
        { type: 'door', doorId: 'd', at: 5, open: true },
        { type: 'damage', npcId: 'a', at: 7.95, amount: 100 },
      ],
    })
    const coverage = finish(analyzeCoverage(level, { scenario }))
    expect([coverage.share[3], coverage.longestGap[3]]).toEqual([0.5, 60])
    expect([...coverageLayer(coverage)]).toEqual([204, 204, 204, 128])
  })

  it('agrees with asking every guard about every cell of the courtyard on every tick', () => {
    const level = EXAMPLES.courtyard()
    const coverage = finish(analyzeCoverage(level, { seconds: 12 }))
    const ticksSeen = new Uint32Array(coverage.share.length)
    for (const run = new Simulation(level, null, { withoutPlayer: true }); run.tick < 240; run.step()) {
      coverage.watcher.forEach((who, cell) => {
        const place = centreOf(cellAt(level, cell))
        if (
          who !== WATCHER.blocked &&
          run.state.npcs.some((npc) => touches(npc.authored, npc, place) || canSee(run.sight, npc, npc.authored, place))
        )
          ticksSeen[cell]++
      })
    }
    expect(Uint32Array.from(coverage.share, (share) => Math.round(share * 240))).toEqual(ticksSeen)
    expect(coverage.meanShare).toBeGreaterThan(0.01)
  })

  it('refuses more time than it can hold, and says how much it can', () => {
    const crowd = drawLevel(openGround(20, 10), (draft) =>
      draft.putAll(
        'npcs',
        Array.from({ length: 200 }, (_, index) => ({ id: `n${index}`, name: '', cell: cellAt(draft.level, index) })),
      ),
    )
    expect(() => finish(analyzeCoverage(crowd, { seconds: 3600 }))).toThrow('with 200 NPCs. Choose 1999 s or less.')
  })
})

describe('a cost layer that is made', () => {
  it('from the distance to walls is 0 beside them and grows by 10 a cell', () => {
    expect([...wallDistanceLayer(drawLevel(['#....', '.....', '.....']))]).toEqual([
      ...[0, 0, 10, 20, 30],
      ...[0, 0, 10, 20, 30],
      ...[10, 10, 14, 24, 34],
    ])
    expect([...wallDistanceLayer(drawLevel(['...=']))]).toEqual([20, 10, 0, 0])
  })

  it('from the distance to walls makes a profile that weighs it hug them', () => {
    const level = drawLevel(['#########', ...openGround(9, 3)])
    const hugging = edit(level, (draft) => {
      addLayer(draft, { id: 'walls', name: 'walls', color: '#ffffff' }, wallDistanceLayer(level))
      draft.update('profiles', 'walker', { layerWeights: { walls: 100 } })
    }).level
    expect(new Navigator(hugging).route(null, [0, 3], [8, 3]).cells).toContainEqual([4, 1])
  })

  it('from a noise fades with distance and stops at a wall', () => {
    expect([...noiseLayer(drawLevel(['.#......']), [2, 0], 4)]).toEqual([0, 0, 255, 192, 128, 64, 0, 0])
  })
})
