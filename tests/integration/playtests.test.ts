import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { picket, scratchFolder } from '../support/cli'
import { playDepot } from '../support/games'
import { depotWithPlaytest } from '../support/playtests'

function saved(level: Level) {
  const path = join(scratchFolder(), 'depot.picket.json')
  writeFileSync(path, writeLevel(level))
  return path
}

test("picket simulate lists each NPC's own changes as the game adds and removes them", () => {
  const { hash, events } = picket('simulate', saved(depotWithPlaytest()), '--scenario', 'Test', '--json').json()
  expect(hash).toBe(playDepot().hash)
  expect(events.filter(({ npc }) => npc === 'Bob').map(({ tick }) => tick)).toEqual([10, 11, 20, 60])
})

test('picket test judges a playtest that no longer plays as in its game, and says so', () => {
  const level = depotWithPlaytest({ expectations: [{ type: 'neverSeen' }] }, (draft) =>
    draft.update('npcs', 'ann', { speed: 3 }),
  )
  expect(picket('test', saved(level))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Test: Does not play as it did in the game.'),
  })
})
