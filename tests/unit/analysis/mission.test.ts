import { analyzeSneak } from '@shared/analysis/analyze'
import { runScenario } from '@shared/analysis/run-scenario'
import { edit, type Draft, type Recipe } from '@shared/edit/draft'
import type { Cell } from '@shared/grid/cell'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import type { ItemInput, Level } from '@shared/model/level'
import type { Objective } from '@shared/model/objectives'
import { finish } from '@shared/navigation/slices'
import { translate } from '@shared/text/translate'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { scenarioWith, type Cast } from '../../support/simulation'
import { endOfPlay, playsUnseen, sneakLevel, told } from '../../support/sneaking'

// A cell takes 8 ticks, or 0.4 s. A use takes its time and one tick more, and so does opening a door.

/** Whatever is found must also play unseen, to its end. */
function solve(level: Level, measures = false, seconds = 30) {
  const result = finish(analyzeSneak(level, { seconds, measures }))
  if (result.scenario) expect(playsUnseen(level, result)).toBe(true)
  if (result.found) expect(endOfPlay(level, result)).toEqual(result.cells.at(-1))
  return result
}
const use = (targetId: string): Objective => ({ type: 'use', targetId })
const reach = (x: number, y: number): Objective => ({ type: 'reach', targetId: `G${x}-${y}` })
const changed = (level: Level, recipe: Recipe) => edit(level, recipe).level
const withMargin = (level: Level, sneakMarginSeconds: number) =>
  changed(level, (draft) => draft.updateSettings({ sneakMarginSeconds }))
const withObjectives = (level: Level, ...objectives: Objective[]) =>
  changed(level, (draft) => draft.updateSettings({ objectives }))
const prop = (draft: Draft, id: string, cell: Cell, more: Partial<ItemInput<'props'>> = {}) =>
  draft.put('props', { id, name: id, cell, usedBy: 'player', seconds: 1, ...more })

/** The NPC stays where it is, and faces each way for so many seconds. */
function turning(draft: Draft, id: string, ...turns: [facing: number, wait: number][]) {
  const { cell } = draft.level.npcs.get(id)!
  draft.put('patrolRoutes', { id, name: id, waypoints: turns.map(([facing, wait]) => ({ cell, facing, wait })) })
  draft.update('npcs', id, { routeId: id })
}
/** From two cells above a corridor, it sees the player there for 11 ticks of their walk. */
const camera = (x: number, more: Partial<Cast> = {}): Cast => ({
  cell: [x, 0],
  facing: 90,
  speed: 0,
  sightAngle: 40,
  turnRate: 3600,
  ...more,
})

describe('a key and its door', () => {
  const vault = (keyAt: number, ...objectives: Objective[]) =>
    sneakLevel(['...S....G'], [], (draft) => {
      draft.put('doors', { id: 'vault', name: 'Vault', cell: [5, 0], open: false, opensFor: 'key', key: 'brass' })
      prop(draft, 'key', [keyAt, 0], { effects: [{ type: 'ability', ability: 'brass' }] })
      draft.updateSettings({ objectives })
    })

  it('fetches the key, and opens the door on the way out', () => {
    // 2 cells and the use; then 7 cells and the door.
    const result = solve(vault(0, use('key'), reach(8, 0)))
    expect(result.legs.map(({ seconds }) => seconds)).toEqual([1.85, 5.2])
    expect(result.deeds).toMatchObject([
      { type: 'use', id: 'key', at: 0.8, cell: [1, 0] },
      { type: 'open', id: 'vault', at: 3.05, seconds: 0.95 },
    ])
    expect(result.scenario?.expectations).toContainEqual(expect.objectContaining({ type: 'propUsed', propId: 'key' }))
  })

  it('names the door, its key, and where that is to be had', () => {
    expect(told(solve(vault(0)))).toBe(
      'No unseen route within 30 s. The player gets as far as 4, 0, after 0.4 s. The door “Vault” is closed, and needs the key “brass”. “key” opens the way: make it an earlier objective.',
    )
  })

  it('says that the key lies behind its own door', () => {
    const result = solve(vault(7, use('key'), reach(8, 0)))
    expect(result).toMatchObject({
      failure: 'cutOff',
      obstacles: [{ id: 'vault', key: 'brass', remedy: { id: 'key', isInReach: false } }],
    })
    expect(told(result)).toContain('It fails at objective 1, Use “key”.')
  })

  it('counts a key that the scenario gives at its start', () => {
    const scenario = scenarioWith({ events: [{ type: 'ability', at: 0, ability: 'brass' }] })
    expect(finish(analyzeSneak(vault(0), { scenario })).seconds).toBe(2.55)
  })

  it('names only the fewest things that stand in the way', () => {
    const level = sneakLevel(['S...G', '.###.', '.....'], [], (draft) => {
      for (const cell of [
        [1, 0],
        [3, 0],
        [2, 2],
      ] as Cell[])
        draft.put('doors', { id: `d${cell[0]}`, name: `d${cell[0]}`, cell, open: false })
    })
    expect(told(solve(level))).toMatch(/s\. The door “d2” is closed, and the player cannot open it\.$/)
    const vent = sneakLevel(['S.#.G'], [], (draft) =>
      draft.put('links', { id: 'v', name: 'Vent', from: [1, 0], to: [3, 0], ability: 'crawl' }),
    )
    expect(told(solve(vent))).toContain('The link “Vent” needs the ability “crawl”.')
  })

  it('says why a prop cannot be used', () => {
    const level = vault(0, use('key'), use('key'))
    expect(told(solve(changed(level, (draft) => draft.update('props', 'key', { once: true }))))).toContain(
      '“key” can be used only once',
    )
    expect(told(solve(changed(level, (draft) => draft.update('props', 'key', { ability: 'pick' }))))).toContain(
      'needs the ability “pick”',
    )
  })

  it('keeps its objectives in the file, and drops one whose target is deleted', () => {
    const level = readLevel(writeLevel(vault(0, use('key'), reach(8, 0)))).level
    expect(level.settings.objectives).toEqual([use('key'), reach(8, 0)])
    expect(changed(level, (draft) => draft.remove('props', 'key')).settings.objectives).toEqual([reach(8, 0)])
    expect(() => withObjectives(level, ...Array.from({ length: 17 }, () => use('key')))).toThrow()
  })
})

describe('a mission', () => {
  it('crosses a room only in the dark', () => {
    const level = sneakLevel(['#####.###', '#####.###', '.S......G'], [camera(5, { sightRange: 3 })], (draft) => {
      draft.updateSettings({ lightLayerId: 'light' })
      draft.put('lamps', { id: 'lamp', name: 'lamp', cell: [5, 2] })
      prop(draft, 'switch', [0, 2], { effects: [{ type: 'lamp', lampId: 'lamp', enabled: false }] })
    })
    expect(solve(level)).toMatchObject({ failure: 'watched', blockers: [{ id: 'a' }] })
    // The use, and 7 cells.
    expect(solve(withObjectives(level, use('switch'), reach(8, 2)))).toMatchObject({ found: true, seconds: 3.85 })
  })

  it('needs the locker in a corridor down which a guard walks', () => {
    const corridor = sneakLevel(['S...........G.'], [{ cell: [13, 0], facing: 180, sightRange: 3 }], (draft) => {
      draft.put('patrolRoutes', { id: 'r', name: 'r', waypoints: [{ cell: [0, 0], wait: 60, facing: 180 }] })
      draft.update('npcs', 'a', { routeId: 'r' })
    })
    expect(solve(corridor).failure).toBe('watched')
    const result = solve(changed(corridor, (draft) => prop(draft, 'locker', [3, 0], { hides: true })))
    expect(result.deeds).toMatchObject([{ type: 'hide', id: 'locker', at: 1.2 }])
    // At 2 cells a second he is last within touch, 0.65 past the locker, on tick 106. Then the margin, and 9 cells.
    expect(result.seconds).toBe((106 + 6 + 72) / 20)
  })

  it('does not hurry a switch that opens a door for a short time', () => {
    // The door stays open for 3 s, and the way to it is watched until 8 s.
    const level = sneakLevel(['####.####', '####.####', '.S......G'], [camera(4)], (draft) => {
      turning(draft, 'a', [90, 8], [270, 20])
      draft.put('doors', { id: 'gate', name: 'gate', cell: [7, 2], open: false, closesAfter: 3 })
      prop(draft, 'switch', [0, 2], { effects: [{ type: 'door', doorId: 'gate', open: true }] })
      draft.updateSettings({ objectives: [use('switch'), reach(8, 2)] })
    })
    const result = solve(level)
    // The player is through the door at 10.15 s at best. Of the times tried, 7 s is the first that keeps it open so long.
    expect(result).toMatchObject({ found: true, deeds: [{ at: 7 }], seconds: 10.85 })
  })

  it('does not hurry down a drop into a place that is about to be watched', () => {
    const level = sneakLevel(
      ['###.####.##', '###.####.##', 'S#.G#######', '#########.G'],
      [camera(3, { sightAngle: 120, facing: 270 })],
      (draft) => {
        turning(draft, 'a', [270, 3], [90, 3], [270, 60])
        draft.put('links', { id: 'drop', name: 'drop', from: [0, 2], to: [2, 2], seconds: 0.5, bothWays: false })
        draft.put('links', { id: 'lift', name: 'lift', from: [3, 2], to: [9, 3], seconds: 0.5, enabled: false })
        draft.paint('terrain', (set) => set(2, 1, '.'.charCodeAt(0)))
        draft.updateSettings({ objectives: [reach(3, 2), reach(10, 3)] })
      },
    )
    const scenario = scenarioWith({ events: [{ type: 'link', at: 10, linkId: 'lift', enabled: true }] })
    const result = finish(analyzeSneak(level, { scenario }))
    expect(finish(analyzeSneak(withObjectives(level, reach(3, 2)), { scenario })).seconds).toBe(0.95)
    expect(result.legs[0].seconds).toBeGreaterThan(6)
    expect(result.found && playsUnseen(level, result)).toBe(true)
  })

  it('counts a guard who has come to look', () => {
    const level = sneakLevel(
      ['S.........', '####.#####', '####.#####', '####G#####'],
      [{ cell: [4, 1], facing: 270, sightRange: 2 }],
      (draft) => {
        draft.put('zones', { id: 'end', name: 'end', cell: [9, 0] })
        prop(draft, 'bell', [0, 0], { effects: [{ type: 'noise', place: 'end', loudness: 20 }] })
      },
    )
    expect(solve(level).failure).toBe('watched')
    expect(solve(withObjectives(level, use('bell'), reach(4, 3))).found).toBe(true)
  })

  it('takes a guard down from behind, and walks through where he looked', () => {
    const level = sneakLevel(['S.....G'], [{ cell: [3, 0], facing: 0 }], (draft) =>
      draft.updateSettings({ objectives: [{ type: 'takeDown', targetId: 'a' }, reach(6, 0)] }),
    )
    // The margin keeps the player for one more tick from where he stood.
    expect(solve(level).legs.map(({ seconds }) => seconds)).toEqual([0.85, 2.5])
    expect(told(solve(changed(level, (draft) => draft.update('npcs', 'a', { speed: 0 }))))).toContain('“a” is a camera')
  })

  it('goes round a tripwire that would shut a later leg', () => {
    const level = sneakLevel(['S...G.G', '.....##'], [], (draft) => {
      draft.put('doors', { id: 'd', name: 'd', cell: [5, 0] })
      draft.put('zones', { id: 'z', name: 'z', cell: [2, 0], onEnter: [{ type: 'door', doorId: 'd', open: false }] })
      draft.updateSettings({ objectives: [reach(4, 0), reach(6, 0)] })
    })
    const result = solve(level)
    expect(result.found).toBe(true)
    expect(result.cells).toContainEqual([2, 1])
  })

  it('reaches a zone at its nearest cell, and comes back', () => {
    const level = sneakLevel(['S......'], [], (draft) => {
      draft.put('zones', { id: 'z', name: 'z', cell: [4, 0], width: 3 })
      draft.updateSettings({
        objectives: [
          { type: 'enter', targetId: 'z' },
          { type: 'reach', targetId: 'S0-0' },
        ],
      })
    })
    expect(solve(level).legs.map(({ seconds }) => seconds)).toEqual([1.6, 3.2])
  })

  it('opens a door only when the guard behind it looks away', () => {
    const level = sneakLevel(['S....', '###G#'], [{ cell: [4, 0], facing: 180, speed: 0, turnRate: 3600 }], (draft) => {
      turning(draft, 'a', [180, 4], [0, 20])
      draft.put('doors', { id: 'd', name: 'd', cell: [2, 0], open: false, opensFor: 'anyone' })
    })
    const result = solve(level)
    expect(result.found).toBe(true)
    expect(result.deeds[0].at + result.deeds[0].seconds).toBeGreaterThan(4)
  })

  it('replays unseen on random small missions, and does so at the widest margin that it states', () => {
    const cell = fc.tuple(fc.nat(7), fc.nat(4))
    const stop = fc.record({ cell, wait: fc.constantFrom(0, 1, 3) })
    const missions = fc.record({
      ground: fc.array(fc.constantFrom(...'.........##=3'), { minLength: 40, maxLength: 40 }),
      stops: fc.array(stop, { minLength: 2, maxLength: 3 }),
      things: fc.tuple(cell, cell, cell, cell),
      closesAfter: fc.constantFrom(0, 1),
      seconds: fc.constantFrom(0, 0.5),
      loudness: fc.constantFrom(0, 8),
      takesDown: fc.boolean(),
    })
    let found = 0
    const property = fc.property(missions, ({ ground, stops, things, closesAfter, seconds, loudness, takesDown }) => {
      const level = sneakLevel(`S${ground.slice(1, -1).join('')}G`.match(/.{8}/g)!, [], (draft) => {
        draft.put('patrolRoutes', { id: 'g', name: 'g', waypoints: stops })
        draft.put('npcs', { id: 'g', name: 'g', cell: stops[0].cell, routeId: 'g', sightRange: 3 })
        for (const [id, at] of [
          ['d', things[0]],
          ['e', things[1]],
        ] as const)
          if (at[0] > 0)
            draft.put('doors', {
              id,
              name: id,
              cell: at,
              height: 3,
              open: false,
              opensFor: 'anyone',
              closesAfter,
              seconds,
            })
        prop(draft, 'bell', things[2], { seconds, effects: [{ type: 'noise', loudness }] })
        prop(draft, 'locker', things[3], { seconds, hides: true })
        const extra: Objective[] = takesDown ? [{ type: 'takeDown', targetId: 'g' }] : []
        draft.updateSettings({ objectives: [use('bell'), ...extra, reach(7, 4)] })
      })
      const result = solve(level, true, 20)
      if (!result.found) return
      found++
      expect(finish(analyzeSneak(level, { scenario: result.scenario })).found, 'as it is kept').toBe(true)
      expect(result.widestMargin).toBeGreaterThanOrEqual(0.25)
      expect(solve(withMargin(level, result.widestMargin!), false, 20).found).toBe(true)
    })
    fc.assert(property, {
      seed: 20,
      numRuns: 16,
      endOnFailure: true,
    })
    expect(found).toBeGreaterThan(4)
  })
})

describe('the widest margin', () => {
  // A camera that looks away for n ticks leaves (n − 11) / 2 on either side of the crossing.
  const twoCameras = sneakLevel(
    ['####.#######.####', '####.#######.####', 'S.......G.......G'],
    [camera(4), camera(12)],
    (draft) => {
      turning(draft, 'a', [90, 3], [270, 3.05])
      turning(draft, 'b', [90, 3], [270, 1.55])
      draft.updateSettings({ objectives: [reach(8, 2), reach(16, 2)] })
    },
  )

  it('is given for each leg, with the guard who sets it', () => {
    const { legs, widestMargin, setBy } = solve(twoCameras, true)
    expect(legs).toMatchObject([
      { widestMargin: 1.25, setBy: { guard: { id: 'a' } } },
      { widestMargin: 0.5, setBy: { guard: { id: 'b' } } },
    ])
    expect([widestMargin, setBy?.guard.id, Math.abs(setBy!.place.x - 12.5) < 1]).toEqual([0.5, 'b', true])
    expect([0.5, 0.55].map((margin) => solve(withMargin(twoCameras, margin)).found)).toEqual([true, false])
  })

  it('is found below a margin that is too wide, and is absent where none will do', () => {
    expect(solve(withMargin(twoCameras, 2), true)).toMatchObject({ found: false, widestMargin: 0.5 })
    const watched = solve(
      changed(twoCameras, (draft) => draft.update('npcs', 'b', { routeId: null })),
      true,
    )
    expect([watched.widestMargin, ...watched.legs.map((leg) => leg.widestMargin)]).toEqual([null, 1.25, null])
    expect(solve(sneakLevel(['S..G']), true)).toMatchObject({ widestMargin: 10, setBy: null })
  })

  it('can be held within a range', () => {
    const expectations = [
      [0.25, 0.5],
      [0.55, 2],
      [0, 0.45],
    ].map(([least, most]) => ({ type: 'marginWithin' as const, least, most }))
    const verdicts = finish(runScenario(twoCameras, scenarioWith({ expectations }))).expectations
    expect(verdicts.map(({ passed }) => passed)).toEqual([true, false, false])
    expect(translate(verdicts[1].message)).toMatch(
      /^The widest margin is 0.5 s, set by b at .* It should be at least 0.55 s\.$/,
    )
  })
})
