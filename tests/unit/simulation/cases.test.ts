import { findProblems } from '@shared/analysis/problems/find'
import { fixRecipe } from '@shared/analysis/problems/fixes'
import { failureOf } from '@shared/analysis/summary'
import { edit } from '@shared/edit/draft'
import { distance } from '@shared/grid/cell'
import { readLevel } from '@shared/model/file/read'
import { TREE_TEMPLATES } from '@shared/model/trees/templates'
import { Navigator } from '@shared/navigation/navigator'
import { Playback } from '@shared/simulation/playback/playback'
import { Simulation } from '@shared/simulation/simulation'
import { translate } from '@shared/text/translate'
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { play, scenarioWith } from '../../support/simulation'

const levelOf = (name: string) =>
  readLevel(gunzipSync(readFileSync(`tests/fixtures/cases/${name}.picket.json.gz`)).toString()).level
const scenarioOf = (level) => [...level.scenarios.values()][0]
const started = (level, changes = {}) => new Simulation(level, { ...scenarioOf(level), ...changes })
const withNewGuard = (name: string) => edit(levelOf(name), (draft) => draft.put('trees', TREE_TEMPLATES[0])).level

test.each([
  'flees-onto-trap',
  'retreats-into-player',
  'retreats-past-player',
  'player-walks-through-guard',
  'gas-through-wall',
  'watcher-pushed-off-post',
])('%s passes its own scenario', (name) => {
  const level = levelOf(name)
  expect(failureOf(level, scenarioOf(level))).toBeUndefined()
})

test('one who flees stops short of traps, and moves on from where a hazard lands', () => {
  const simulation = started(levelOf('flees-onto-trap'), {
    events: [{ type: 'hazard', at: 4, cell: [3, 1], radius: 1.5, seconds: 60, cost: 0, damagePerSecond: 10 }],
  })
  const [npc] = simulation.state.npcs
  play(simulation, 3.9, () => expect(npc.x).toBeGreaterThan(3))
  play(simulation, 2)
  const { health } = npc
  play(simulation, 1)
  expect(npc.x).toBeGreaterThan(5)
  expect(npc.health).toBeGreaterThanOrEqual(health)
})

test.each(['retreats-into-player', 'retreats-past-player'])(
  'in %s the guard never gets nearer to the player',
  (name) => {
    const simulation = started(levelOf(name))
    const [{ npcs, players }] = [simulation.state]
    play(simulation, 3.5, () => expect(distance(npcs[0], players[0])).toBeGreaterThanOrEqual(2))
    expect(npcs[0].x).toBeLessThan(3)
  },
)

test('a player cannot pass a guard in a corridor, and is noticed on touching him', () => {
  const simulation = started(levelOf('player-walks-through-guard'))
  const [{ npcs, players }] = [simulation.state]
  play(simulation, 8, () => {
    const gap = distance(npcs[0], players[0])
    expect(gap).toBeGreaterThanOrEqual(0.6 - 1e-6)
    if (gap <= 0.65) expect(npcs[0].senses.seesPlayer).toBe(true)
  })
  expect(players[0].x).toBeLessThan(npcs[0].x)
})

test('gas stays on its side of a wall and of a closed door, and comes through when that opens', () => {
  const { level } = edit(levelOf('gas-through-wall'), (draft) => {
    draft.paint('terrain', (set) => set(4, 2, '.'.charCodeAt(0)))
    draft.put('doors', { id: 'door', name: '', cell: [4, 2], open: false })
    draft.update('npcs', 'a', { speed: 0 })
  })
  const simulation = started(level, {
    events: [...scenarioOf(level).events, { type: 'door', at: 5, doorId: 'door', open: true }],
  })
  play(simulation, 5)
  expect(simulation.state.npcs[0].health).toBe(100)
  play(simulation, 1)
  expect(simulation.state.npcs[0].health).toBeCloseTo(90)
})

test('a watcher who is pushed aside goes back to his post, and faces as he did', () => {
  const simulation = started(levelOf('watcher-pushed-off-post'))
  const [watcher, walker] = simulation.state.npcs
  play(simulation, 30)
  expect(walker.x).toBe(8.5)
  expect(distance(watcher, { x: 4.5, y: 1.5 })).toBeLessThanOrEqual(0.25)
  expect(watcher.facing).toBe(180)
})

test('with the Guard template, one who is hurt turns on his attacker', () => {
  expect(play(started(withNewGuard('hurt-guard-ignores-it')), 2.9)).toEqual(['patrol', 'investigate', 'chase'])
})

test('with the Guard template, one who cannot reach the player gives up and goes back', () => {
  const simulation = started(withNewGuard('unreachable-player'))
  expect(play(simulation, 20)).toEqual(['chase', 'patrol'])
  expect(simulation.state.npcs[0].x).toBe(2.5)
})

test('a one-way link that strands a guard is a problem, and its fix mends it', () => {
  const level = levelOf('one-way-link-strands-guard')
  const trapsIn = (each) => findProblems(new Navigator(each)).filter(({ code }) => code === 'one-way-trap')
  expect(trapsIn(level)).toMatchObject([{ cell: [7, 0], subject: { id: 'l' } }])
  expect(trapsIn(edit(level, fixRecipe(trapsIn(level)[0].fix!.action)).level)).toEqual([])
})

// In its own scenario, a guard's body now shuts the player into a dead end at 30 s, long before the flicker.
// So the player walks only the last leg of that path, as the same guard comes by.
const LAST_LEG = {
  playerStart: [14, 24],
  playerPath: [
    { cell: [14, 24], gait: 'crouch', until: 37.5, wait: 0 },
    { cell: [0, 18], gait: 'crouch', until: 0, wait: 0 },
  ],
}

test.each([
  ['leash-flaps', /between (Chase and Patrol|Patrol and Chase), as “In zone” flips/, {}],
  ['classic-flickers', /between (Chase and Patrol|Patrol and Chase), as “Sees player” flips/, LAST_LEG],
])('%s fails neverFlaps, and the timeline names the condition', (name, sentence, changes) => {
  const level = levelOf(name)
  const scenario = scenarioWith({ ...scenarioOf(level), ...changes, expectations: [{ type: 'neverFlaps' }] })
  const { tick, message } = failureOf(level, scenario)!
  expect(translate(message)).toMatch(sentence)
  const playback = new Playback(level, scenario)
  playback.seek(tick)
  expect(translate(playback.timeline().marks.findLast(({ type }) => type === 'flaps')!.detail!)).toMatch(sentence)
})

/** Plays a crowd that crosses the middle of its map, and counts the crossings in each minute. */
function crossings(level, minutes: number) {
  const simulation = started(level)
  const { npcs } = simulation.state
  const [sides, crossed, counts] = [npcs.map(({ x }) => x > 20.5), new Set(), Array(minutes).fill(0)]
  let [overlaps, stuck] = [0, 0]
  play(simulation, 60 * minutes - 0.05, () => {
    stuck += simulation.marks.filter(({ type }) => type === 'stuck').length
    npcs.forEach((npc, index) => {
      if (Math.abs(npc.x - 20.5) < 3 && !npc.transit)
        overlaps += npcs.filter((other) => other !== npc && !other.transit && distance(npc, other) < 0.59).length
      if (Math.abs(npc.x - 20.5) < 1 || npc.x > 20.5 === sides[index]) return
      sides[index] = !sides[index]
      crossed.add(index)
      counts[Math.floor(simulation.tick / 1200)]++
    })
  })
  return { counts, left: npcs.length - crossed.size, overlaps, stuck }
}

test.each([
  ['door-50', 50],
  ['door-50', 20],
  ['link-50', 50],
])('at %s, %i each way queue, at least 45 cross in each minute, and all within four', (name, each) => {
  const { level } = edit(levelOf(name), (draft) =>
    draft.remove('npcs', ...[...draft.level.npcs.keys()].filter((id) => Number(id.split('-')[1]) >= each)),
  )
  const { counts, ...faults } = crossings(level, 4)
  expect(faults).toEqual({ left: 0, overlaps: 0, stuck: 0 })
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(45)
})
