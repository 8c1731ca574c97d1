import { analyze } from '@shared/analysis/analyze'
import { runScenario } from '@shared/analysis/run-scenario'
import { edit, type Recipe } from '@shared/edit/draft'
import { replacingReferences } from '@shared/edit/mending'
import { resizeLevel } from '@shared/edit/resize'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { cloneLevel, type Level } from '@shared/model/level'
import { missingUses } from '@shared/model/references'
import { finish } from '@shared/navigation/slices'
import { Playback } from '@shared/simulation/playback/playback'
import { translate } from '@shared/text/translate'
import { describe, expect, test } from 'vitest'
import { depotWithPlaytest } from '../../support/playtests'

const BOB = 'spawned-1'
const EXACT = 'Plays exactly as it did in the game.'

const playbackOf = (level: Level) => new Playback(level, level.scenarios.get('test'))
const resultOf = (level: Level) => finish(runScenario(level, level.scenarios.get('test')!))
const matchOf = (level: Level) => translate(resultOf(level).playtest!.message)
const edited = (recipe: Recipe, level = depotWithPlaytest()) => edit(level, recipe).level

const renaming: Recipe = (draft) => {
  draft.update('npcs', 'ann', { name: 'Anna' })
  draft.update('npcTypes', 'signaller', { name: 'Operator' })
  draft.update('ownNodes', 'radio', { name: 'Call' })
}

describe('a playtest in play', () => {
  test('gives everyone a lane for as long as they were there, wherever the playhead is', () => {
    const playback = playbackOf(depotWithPlaytest())
    playback.seek(80)
    playback.seek(2)
    const { lanes, players } = playback.timeline()
    expect(lanes.map(({ npcId, spans, until }) => [npcId, spans[0].from, until])).toEqual([
      ['ann', 0, 70],
      [BOB, 10, 80],
    ])
    expect(players).toEqual([
      { number: 1, spans: [{ from: 0, doing: 'walk' }] },
      { number: 2, spans: [{ from: 20, doing: 'crouch' }] },
    ])
  })

  test('loses the lanes of those who come later when the run branches before them', () => {
    const playback = playbackOf(depotWithPlaytest())
    playback.seek(80)
    playback.seek(2)
    playback.inject({ type: 'noise', at: 0, cell: [1, 1], loudness: 1 })
    expect(playback.timeline()).toMatchObject({ lanes: [{ npcId: 'ann' }], players: [{ number: 1 }] })
  })

  test.each([5, 30, 75])(
    'keeps everyone where the game had them after renames and a moved marker on tick %i',
    (tick) => {
      const level = depotWithPlaytest()
      const playback = playbackOf(level)
      playback.seek(tick)
      const { patch } = edit(cloneLevel(level), (draft) => {
        renaming(draft)
        draft.update('markers', 'player', { cell: [1, 5] })
      })
      playback.applyEdit(patch)
      const untouched = playbackOf(level)
      for (const later of [tick, 80]) {
        const [actual, expected] = [playback, untouched].map((run) => {
          run.seek(later)
          const { npcs, player, morePlayers } = run.frame()
          return [npcs.map(({ id }) => id), player, morePlayers]
        })
        expect(actual).toEqual(expected)
      }
    },
  )

  test("gives a spawned NPC an edit of its type's traits", () => {
    const level = depotWithPlaytest()
    const playback = playbackOf(level)
    playback.seek(30)
    playback.applyEdit(edit(cloneLevel(level), (draft) => draft.update('npcTypes', 'signaller', { health: 40 })).patch)
    expect(playback.frame().npcs).toMatchObject([{ health: 100 }, { id: BOB, health: 40 }])
  })

  test('follows a resizing of the map', () => {
    const playback = playbackOf(edited(resizeLevel({ width: 20, height: 9 }, [4, 3])))
    playback.seek(10)
    expect(playback.frame()).toMatchObject({ npcs: [{}, { x: 7.5, y: 6.5 }], player: { x: 18.5 } })
  })
})

describe('a playtest is compared with its game', () => {
  test('and is the same after renames, saving, and being made longer', () => {
    const level = edited(renaming, depotWithPlaytest({ seconds: 6 }))
    expect(matchOf(readLevel(writeLevel(level)).level)).toBe(EXACT)
  })

  test('and is the same after its type and its own node get other ids', () => {
    const level = edited((draft) => {
      draft.put('npcTypes', { ...draft.level.npcTypes.get('signaller')!, id: 'signaller2' })
      draft.put('ownNodes', { ...draft.level.ownNodes.get('may')!, id: 'may2' })
      draft.applyAll(replacingReferences(draft.level, (_, id) => (['signaller', 'may'].includes(id) ? `${id}2` : id)))
      draft.remove('npcTypes', 'signaller')
      draft.remove('ownNodes', 'may')
    })
    expect(matchOf(level)).toBe(EXACT)
  })

  test('and says why it is not', () => {
    expect(matchOf(edited((draft) => draft.update('npcs', 'ann', { speed: 3 })))).toContain('has changed since')
    expect(matchOf(edited((draft) => draft.remove('npcTypes', 'signaller')))).toContain('“signaller” (NPC type)')
    expect(matchOf(depotWithPlaytest({ seconds: 2 }))).toContain('ends before the playtest does')
  })
})

describe('an expectation of a playtest', () => {
  const level = () => depotWithPlaytest({ expectations: [{ type: 'neverState', npcId: BOB, state: 'ownAction' }] })

  test('may name a spawned NPC, which outlasts edits and is no missing reference', () => {
    const after = edited(renaming, level())
    expect(missingUses(after)).toEqual([])
    expect(resultOf(after).expectations).toMatchObject([
      { passed: false, tick: 20, message: { params: { npc: 'Bob' } } },
    ])
  })

  test('does not pass because the NPC can no longer be spawned', () => {
    const [judged] = resultOf(edited((draft) => draft.remove('npcTypes', 'signaller'), level())).expectations
    expect([judged.passed, translate(judged.message)]).toEqual([false, expect.stringContaining('“signaller”')])
  })
})

test('a playtest is not analysed', () => {
  const level = depotWithPlaytest()
  expect(() => finish(analyze(level, { scenario: level.scenarios.get('test') }))).toThrow('cannot be analysed')
})
