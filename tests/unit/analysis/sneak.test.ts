import { analyzeSneak, type AnalysisOptions } from '@shared/analysis/analyze'
import { runScenario } from '@shared/analysis/run-scenario'
import { toTicks } from '@shared/behavior/ticks'
import type { Recipe } from '@shared/edit/draft'
import { type Cell } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import { sketchTree } from '@shared/model/trees/templates'
import { translate } from '@shared/text/translate'
import { finish } from '@shared/navigation/slices'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { readLevel } from '@shared/model/file/read'
import { describe, expect, it } from 'vitest'
import { scenarioWith, type Cast } from '../../support/simulation'
import { bruteForceArrival, endOfPlay, playsUnseen, sneakLevel, told } from '../../support/sneaking'

const sneak = (level: Level, options: AnalysisOptions = {}) => finish(analyzeSneak(level, { seconds: 20, ...options }))
const settings =
  (changes: Partial<Level['settings']>): Recipe =>
  (draft) =>
    draft.updateSettings(changes)

// prettier-ignore
const CORRIDOR = [
  '####.####',
  '####.####',
  'S.......G',
]
/** It sees the corridor from x = 3.77 to x = 5.23, so the player's places from 3.875 to 5.125: ticks 27 to 37 of 64. */
const CAMERA: Cast = { cell: [4, 0], facing: 90, speed: 0, sightAngle: 40, turnRate: 3600 }

/** The camera looks down the corridor for 3 s and away for `away` s, and turns within a tick. */
const blinking = (away: number, changes: Partial<Level['settings']> = {}) =>
  sneakLevel(CORRIDOR, [{ ...CAMERA, routeId: 'blink' }], (draft) => {
    const waypoints = [
      { cell: CAMERA.cell, facing: 90, wait: 3 },
      { cell: CAMERA.cell, facing: 270, wait: away },
    ]
    draft.put('patrolRoutes', { id: 'blink', name: 'blink', waypoints })
    draft.update('npcs', 'a', { routeId: 'blink' })
    draft.updateSettings(changes)
  })

describe('the sneak route', () => {
  it('walks an empty corridor at 0.4 s a cell', () => {
    const result = sneak(sneakLevel(CORRIDOR))
    expect(result).toMatchObject({ found: true, seconds: 3.2, waits: [], tightest: null })
    expect(result.cells).toHaveLength(9)
  })

  it('stops short of a corridor that is watched for good, and names the guard', () => {
    const result = sneak(sneakLevel(CORRIDOR, [{ cell: [8, 2], facing: 0 }, CAMERA]))
    expect(result).toMatchObject({ found: false, failure: 'watched', blockers: [{ id: 'b' }] })
    expect(told(result)).toBe(
      'No unseen route within 20 s. The player gets as far as 3, 2, after 1.2 s. In the way: b.',
    )
  })

  it('waits for a timed gap, and crosses as soon as the margin allows', () => {
    // The camera last looks on tick 60. With a margin of 5 ticks, tick 27 of the walk can be tick 66: 39 ticks late.
    const level = blinking(2)
    const result = sneak(level)
    expect(result).toMatchObject({ found: true, seconds: 5.15, waits: [{ cell: [3, 2], at: 1.2, seconds: 1.95 }] })
    expect(result.tightest).toMatchObject({ at: 3.3, guard: { id: 'a' }, gapSeconds: -0.3 })
    expect(playsUnseen(level, result)).toBe(true)
    expect(sneak(blinking(2, { sneakMarginSeconds: 0 })).seconds).toBe(4.9)
  })

  it('finds a gap too short for the speed of the player and the margin', () => {
    // The crossing takes 11 ticks, and the margin 5 on either side.
    expect(sneak(blinking(1.05)).found).toBe(true)
    expect(sneak(blinking(1))).toMatchObject({ found: false, failure: 'watched' })
    expect(sneak(blinking(1, { playerWalkSpeed: 5 })).found).toBe(true)
    expect(sneak(blinking(1, { sneakMarginSeconds: 0.2 })).found).toBe(true)
  })

  it('takes a link where that is the only way', () => {
    const withVent = (from: Cell, to: Cell) =>
      sneakLevel(CORRIDOR, [CAMERA], (draft) =>
        draft.put('links', { id: 'v', name: 'v', from, to, seconds: 2, bothWays: false }),
      )
    const result = sneak(withVent([1, 2], [7, 2]))
    expect(result).toMatchObject({ found: true, seconds: 2.85, moves: ['walk', 'walk', 'link', 'walk'] })
    expect(sneak(withVent([7, 2], [1, 2])).found).toBe(false)
  })

  it('overrules a scenario that moves the player itself', () => {
    const level = blinking(2)
    const scenario = scenarioWith({
      playerPath: [{ cell: [8, 2], gait: 'run' }],
      events: [0.5, 2, 3.5].map((at) => ({ type: 'steer' as const, at, dx: 1 })),
    })
    const result = sneak(level, { scenario })
    expect([endOfPlay(level, result), playsUnseen(level, result)]).toEqual([[8, 2], true])
  })

  it('keeps to the dark', () => {
    const lit = (light: number) =>
      sneakLevel(CORRIDOR, [{ ...CAMERA, sightRange: 3 }], (draft) => {
        draft.updateSettings({ lightLayerId: 'light' })
        draft.paint('light', (set) => set(4, 2, light))
      })
    expect([sneak(lit(0)).found, sneak(lit(255)).found]).toEqual([true, false])
  })

  it('crouches past a low wall', () => {
    const level = sneakLevel(['####.####', '####=####', 'S.......G'], [CAMERA])
    const result = sneak(level)
    expect(result).toMatchObject({ found: true, seconds: 4 })
    expect(result.moves.filter((move) => move === 'crouch')).toHaveLength(2)
    expect(playsUnseen(level, result)).toBe(true)
  })

  it('waits for a door that the scenario opens, and crosses under its smoke', () => {
    const level = sneakLevel(CORRIDOR, [], (draft) =>
      draft.put('doors', { id: 'd', name: 'd', cell: [6, 2], open: false }),
    )
    const scenario = scenarioWith({ events: [{ type: 'door', at: 5, doorId: 'd', open: true }] })
    expect(sneak(level, { scenario })).toMatchObject({ found: true, seconds: 6.25 })
    expect(sneak(level, { scenario, seconds: 5.5 }).failure).toBe('shut')
    expect(sneak(level).failure).toBe('cutOff')
    const smoke = scenarioWith({ events: [{ type: 'smoke', at: 3, cell: [4, 1], radius: 0.5, seconds: 2 }] })
    const stiff = sneakLevel(CORRIDOR, [{ ...CAMERA, treeId: null }])
    expect(sneak(stiff, { scenario: smoke })).toMatchObject({ found: true, seconds: 5.15 })
  })

  it('heads for the nearest goal, or for the one that is chosen', () => {
    const level = sneakLevel(['G.S....G'])
    expect([sneak(level).seconds, sneak(level, { goalId: 'G7-0' }).seconds]).toEqual([0.8, 2])
  })

  it('says why there is no route', () => {
    expect(sneak(sneakLevel(['..G'])).failure).toBe('noStart')
    expect(sneak(sneakLevel(['S..'])).failure).toBe('noGoal')
    expect(sneak(sneakLevel(['S..#G']))).toMatchObject({
      failure: 'cutOff',
      cells: [
        [0, 0],
        [1, 0],
        [2, 0],
      ],
    })
    expect(sneak(sneakLevel(CORRIDOR), { seconds: 3 })).toMatchObject({ failure: 'tooFar', seconds: 2.8 })
    expect(told(sneak(sneakLevel(['S..G'], [{ cell: [2, 0], facing: 180 }])))).toContain('seen at the start, by a.')
  })

  it('shows no route that fails in the simulation, where a guard senses an unseen player', () => {
    const sensing = (rows: string[]) =>
      sneakLevel(rows, [{ cell: [4, 0], facing: 270, sightRange: 3, sightAngle: 170 }], (draft) => {
        const near = { is: 'within', cells: 2.5 }
        draft.put(
          'trees',
          sketchTree('t', 't', [
            'selector',
            {},
            ['sequence', {}, ['distanceToPlayer', near], ['lookAround', { seconds: 1 }]],
            ['patrol'],
          ]),
        )
        draft.update('npcs', 'a', { treeId: 't' })
      })
    const narrow = ['.........', 'S.......G']
    expect(sneak(sensing(narrow))).toMatchObject({ found: false, failure: 'unconfirmed', blockers: [{ id: 'a' }] })
    const wide = sensing([...narrow, '.........', '.........'])
    const result = sneak(wide)
    expect(result.cells).toContainEqual([4, 3])
    expect(result.found && playsUnseen(wide, result)).toBe(true)
  })

  it('finds the same route whenever a door in the far corner closes', () => {
    const { level } = readLevel(readFileSync('tests/fixtures/cases/sneak-far-door.picket.json', 'utf8'))
    const scenario = level.scenarios.get('way-in')!
    for (const at of [7.4, 7.45]) {
      const events = scenario.events.map((event) => ({ ...event, at }))
      expect(sneak(level, { scenario: { ...scenario, events }, seconds: 60 })).toMatchObject({
        found: true,
        seconds: 38.05,
      })
    }
  })

  it('replays unseen, and arrives when brute force does, on random tiny levels', () => {
    const cell = fc.tuple(fc.nat(6), fc.nat(4))
    const stop = fc.record({ cell, wait: fc.constantFrom(0, 0.5, 1.5), sweep: fc.constantFrom(0, 120) })
    const guard = fc.record({
      stops: fc.array(stop, { minLength: 2, maxLength: 3 }),
      sightRange: fc.constantFrom(2, 3, 5),
      sightAngle: fc.constantFrom(40, 90, 200),
      speed: fc.constantFrom(0, 1.3, 2),
    })
    const tiny = fc.record({
      ground: fc.array(fc.constantFrom(...'........##=3'), { minLength: 35, maxLength: 35 }),
      guards: fc.array(guard, { minLength: 1, maxLength: 2 }),
      link: fc.option(fc.record({ from: cell, to: cell, seconds: fc.constantFrom(0, 1) }), { freq: 2 }),
      sneakMarginSeconds: fc.constantFrom(0, 0.1, 0.25),
      playerWalkSpeed: fc.constantFrom(2.5, 3.1),
      // Each changes the map or the sight, and none of them where the player can walk.
      events: fc.array(
        fc.record({ tick: fc.nat(100), kind: fc.constantFrom('door', 'hazard', 'smoke', 'noise'), cell }),
        { maxLength: 8, size: 'max' },
      ),
    })
    const seen = { waited: 0, none: 0 }
    const property = fc.property(tiny, ({ ground, guards, link, events, ...changes }) => {
      const text = `S${ground.slice(1, -1).join('')}G`
      const level = sneakLevel([...text.match(/.{7}/g)!, '#######', '.......'], [], (draft) => {
        draft.put('doors', { id: 'far', name: 'far', cell: [3, 6] })
        guards.forEach(({ stops, ...eyes }, index) => {
          const id = `g${index}`
          draft.put('patrolRoutes', { id, name: id, waypoints: stops })
          draft.put('npcs', { id, name: id, cell: stops[0].cell, routeId: id, ...eyes })
        })
        if (link) draft.put('links', { id: 'link', name: 'link', ...link })
        settings(changes)(draft)
      })
      const scenario = scenarioWith({
        events: events.map(({ tick, kind, cell }) => {
          const at = tick / 20
          if (kind === 'door') return { type: kind, at, doorId: 'far', toggle: true }
          return kind === 'noise' ? { type: kind, at, cell } : { type: kind, at, cell, radius: 1, seconds: 1 }
        }),
      })
      const result = sneak(level, { seconds: 10, scenario })
      expect(result.found ? toTicks(result.seconds) : null).toBe(bruteForceArrival(level, 10, scenario))
      if (result.scenario) expect(playsUnseen(level, result)).toBe(true)
      if (result.found) expect(endOfPlay(level, result)).toEqual([6, 4])
      if (result.tightest) expect(Math.abs(result.tightest.gapSeconds)).toBeGreaterThan(changes.sneakMarginSeconds)
      if (result.found && result.waits.length > 0) seen.waited++
      if (result.failure === 'watched') seen.none++
    })
    fc.assert(property, { seed: 8, numRuns: 120 })
    expect(Math.min(seen.waited, seen.none)).toBeGreaterThan(5)
  })
})

describe('the expectations about sneaking', () => {
  const verdicts = (level: Level) =>
    finish(
      runScenario(level, scenarioWith({ seconds: 10, expectations: [{ type: 'canSneak' }, { type: 'cannotSneak' }] })),
    ).expectations

  it('pass and fail with the route', () => {
    expect(verdicts(blinking(2)).map(({ passed }) => passed)).toEqual([true, false])
    const [can, cannot] = verdicts(blinking(0.5))
    expect([can.passed, cannot.passed]).toEqual([false, true])
    expect(translate(can.message)).toMatch(/^No unseen route within 10 s\..*In the way: a\.$/)
  })

  it('both fail on a level with no goal', () => {
    expect(verdicts(sneakLevel(['S..'])).map(({ passed }) => passed)).toEqual([false, false])
  })
})
