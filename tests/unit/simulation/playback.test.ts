import { toTicks } from '@shared/behavior/ticks'
import { edit } from '@shared/edit/draft'
import type { Cell } from '@shared/grid/cell'
import { cloneLevel, gridOf, itemSchemaOf } from '@shared/model/level'
import { FINAL_TICK, Playback } from '@shared/simulation/playback/playback'
import { playerPath as pathOfPlayer, speedOf } from '@shared/simulation/movement/player'
import * as trips from '@shared/simulation/movement/trip'
import { judgeScenario } from '@shared/simulation/scenario/runner'
import { finish } from '@shared/navigation/slices'
import { sketchTree } from '@shared/model/trees/templates'
import { describe, expect, it } from 'vitest'
import { warehouse } from '../../../scripts/examples/warehouse'
import { castLevel, openGround, scenarioWith, stage } from '../../support/simulation'

/** How many ticks a step should take from one cell's centre to another's, without its wait. */
function playerStepTicks(navigator, from: Cell, to: Cell, gait): number {
  const { level } = navigator
  const path = pathOfPlayer(navigator, from, to)
  let place = { x: from[0] + 0.5, y: from[1] + 0.5, next: 1 }
  let ticks = 0
  while (place.next < path.points.length) {
    const stride = trips.strideAt(navigator, place, speedOf(level.settings, gait))
    place = trips.strideAlong(place, { path, next: place.next }, stride)
    ticks++
    const link = level.links.get(path.arrivesBy[place.next] ?? '')
    if (!link) continue
    const [x, y] = path.points[place.next]
    place = { x: x + 0.5, y: y + 0.5, next: place.next + 1 }
    ticks += Math.max(1, toTicks(link.seconds))
  }
  return ticks
}

const FOCUS = { focusId: 'sergeant' }

function playedByHand() {
  const level = warehouse()
  const playback = new Playback(level, level.scenarios.get('breach'))
  playback.inject({ type: 'noise', at: 0, cell: [25, 9], loudness: 9 })
  playback.advance(60)
  playback.inject({ type: 'steer', at: 0, player: 1, dx: 1, dy: 1 })
  playback.inject({ type: 'door', at: 0, doorId: 'office-door', open: false })
  playback.advance(33)
  playback.inject({ type: 'smoke', at: 0, cell: [16, 14], radius: 2, seconds: 4 })
  playback.inject({ type: 'goTo', at: 0, player: 1, cell: [30, 24] })
  playback.inject({ type: 'damage', at: 0, npcId: 'sergeant', amount: 80 })
  playback.advance(207)
  return { level, playback }
}

describe('playback', () => {
  it('shows any tick as it was, and ends on the same hash after scrubbing', () => {
    const { playback } = playedByHand()
    const { hash } = playback
    playback.seek(0)
    const frames = Array.from({ length: 301 }, (_, tick) => (playback.seek(tick), playback.frame(FOCUS)))
    for (const tick of [61, 299, 0, 93, 60, 180, 59, 94]) {
      playback.seek(tick)
      expect(playback.frame(FOCUS)).toEqual(frames[tick])
    }
    playback.advance(300 - playback.tick)
    expect(playback.hash).toBe(hash)
    expect(structuredClone(frames[100])).toEqual(frames[100])
  })

  it('records a scenario that replays exactly', () => {
    const { level, playback } = playedByHand()
    const recording = itemSchemaOf('scenarios').parse(JSON.parse(JSON.stringify(playback.recording('kept', 'Kept'))))
    expect(finish(judgeScenario(level, recording))).toMatchObject({ ticks: 300, hash: playback.hash })
    expect(finish(judgeScenario(level, { ...recording, events: recording.events.slice(1) })).hash).not.toBe(
      playback.hash,
    )
  })

  it('discards the later ticks and inputs when an event is dropped in', () => {
    const { playback } = playedByHand()
    playback.seek(70)
    playback.inject({ type: 'gait', at: 0, gait: 'crouch' })
    const { lastTick, lanes, marks } = playback.timeline()
    expect(lastTick).toBe(70)
    expect(lanes.find((lane) => lane.npcId === 'sergeant')?.spans.map((span) => span.state)).toEqual([
      'patrol',
      'chase',
    ])
    expect(marks.map((mark) => mark.type)).not.toContain('smoke')
    playback.advance(30)
    expect(playback.frame().clouds).toEqual([])
  })

  it('takes an edit in at the current tick, and shows earlier ticks without it', () => {
    const level = castLevel(openGround(12, 3), [{ cell: [0, 0], route: [[11, 0]] }])
    const original = cloneLevel(level)
    const playback = new Playback(level)
    playback.advance(50)
    const before = playback.frame()
    const wall = edit(level, (draft) => draft.paint('terrain', (set) => [0, 1].forEach((y) => set(8, y, 35))))
    playback.advance(5)
    playback.applyEdit(wall.patch)
    playback.advance(10)
    playback.applyEdit(edit(wall.level, (draft) => draft.put('npcs', { id: 'new', name: '', cell: [1, 2] })).patch)
    playback.advance(25)
    const [after, { hash }] = [playback.frame(), playback]
    expect(after.npcs[0].y).toBeGreaterThan(2)

    playback.seek(50)
    expect(playback.frame()).toEqual(before)
    expect(gridOf(playback.level, 'terrain')).toEqual(gridOf(original, 'terrain'))
    playback.seek(90)
    expect([playback.frame(), playback.hash]).toEqual([after, hash])

    // The document still has both edits, so a new branch must have them too.
    playback.seek(10)
    playback.inject({ type: 'gait', at: 0, gait: 'run' })
    expect(gridOf(playback.level, 'terrain')).toEqual(gridOf(level, 'terrain'))
    expect(playback.frame().npcs).toHaveLength(2)
  })

  it('keeps a bounded record of an hour in which a state flips on every few ticks', () => {
    const tree = sketchTree('t', 't', [
      'sequence',
      { memory: true },
      ['wait', { seconds: 0.1 }],
      ['lookAround', { seconds: 0.1 }],
    ])
    const playback = new Playback(
      castLevel(['..'], [{ cell: [0, 0], treeId: 't' }], (draft) => draft.put('trees', tree)),
    )
    playback.advance(12_345)
    const { hash } = playback
    playback.advance(FINAL_TICK)
    expect(playback.tick).toBe(72_000)
    expect(playback.keyframeCount).toBeLessThanOrEqual(513)
    expect(playback.timeline().lanes[0].spans.length).toBeLessThanOrEqual(2048)
    playback.seek(12_345)
    expect(playback.hash).toBe(hash)
  })
})

describe('a scenario’s player', () => {
  it('takes the planned number of ticks for steps, links and waits', () => {
    const cells: Cell[] = [
      [0, 0],
      [1, 1],
      [2, 1],
      [5, 0],
      [6, 1],
    ]
    const playerPath = cells.slice(1).map((cell) => ({ cell, wait: 0.35 }))
    const simulation = stage(['...#...', '.3.#...'], [], { playerStart: cells[0], playerPath }, (draft) =>
      draft.put('links', { id: 'vent', name: '', from: [2, 1], to: [5, 0], seconds: 1.5 }),
    )
    for (const [step, { cell }] of playerPath.entries()) {
      const due = simulation.tick + playerStepTicks(simulation.navigator, cells[step], cell, 'walk') + 7
      while (simulation.state.players[0].step === step) simulation.step()
      expect([simulation.tick, simulation.state.players[0].x]).toEqual([due, cell[0] + 0.5])
    }
  })
})

describe('expectations', () => {
  it('fail at the tick that breaks them', () => {
    const level = castLevel(['............#.'], [{ cell: [0, 0], route: [[13, 0]] }])
    const scenario = scenarioWith({
      seconds: 10,
      playerStart: [10, 0],
      expectations: [
        { type: 'neverSeen' },
        { type: 'neverCaught' },
        { type: 'stateBy', state: 'chase', by: 0.5 },
        { type: 'stateBy', state: 'chase', by: 1 },
        { type: 'neverState', npcId: 'a', state: 'chase' },
        { type: 'inCoverBy', by: 3 },
        { type: 'canSneak' },
      ],
    })
    const result = finish(
      judgeScenario(level, scenario, function* () {
        yield 0.5
        return { passed: true, tick: 7, message: { key: 'verdict.unseen' } }
      }),
    )
    expect(result.expectations.map(({ passed, tick }) => `${passed} ${tick}`)).toEqual([
      'false 20',
      'false 92',
      'false 10',
      'true 20',
      'false 20',
      'false 60',
      'true 7',
    ])
  })

  it('do not pass for want of a player', () => {
    const scenario = scenarioWith({ expectations: [{ type: 'neverSeen' }] })
    expect(finish(judgeScenario(castLevel(['..'], []), scenario)).expectations[0].message.key).toBe('verdict.noPlayer')
  })
})
