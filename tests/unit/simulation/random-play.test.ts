import { edit } from '@shared/edit/draft'
import type { Cell } from '@shared/grid/cell'
import { eventSchema } from '@shared/model/schema'
import { Playback } from '@shared/simulation/playback/playback'
import { draw } from '@shared/simulation/world/random'
import { expect, it } from 'vitest'
import { castLevel, scenarioWith, type Cast } from '../../support/simulation'
import { dice as rolling } from '../../support/navigation-levels'
import { putRandomEncounter, randomEffect } from '../../support/random-encounter'

const SEEDS = Array.from({ length: Number(process.env.PICKET_SEEDS ?? 16) }, (_, index) => index + 1)

it.each(SEEDS)('scrubs exactly through random events and edits, seed %i', (seed) => {
  const [reacts, roll] = [seed % 4 !== 0, rolling(seed)]
  const dice = { random: seed }
  const below = (count: number) => Math.floor(draw(dice) * count)
  const pick = <T>(items: T[]) => items[below(items.length)]
  const cell = (): Cell => [below(14), below(10)]
  const symbol = () => pick([...'..........##%=H3^'])
  const npc = (): Cast => ({
    cell: cell(),
    route: [cell(), cell(), cell()],
    speed: pick([0, 2, 2, 3, 20]),
    health: pick([100, 20]),
    profileId: pick(['walker', 'climber']),
    treeId: pick(['guard', 'classic']),
  })
  const rows = Array.from({ length: 10 }, () => Array.from({ length: 14 }, symbol).join(''))
  let level = castLevel(rows, Array.from({ length: 8 }, npc), (draft) => {
    draft.put('doors', { id: 'door', name: '', cell: cell() })
    draft.put('links', { id: 'link', name: '', from: cell(), to: cell() })
    for (const id of 'pqrs') draft.put('coverPoints', { id, name: id, cell: cell(), arc: 360 })
    if (reacts) putRandomEncounter(draft, roll)
  })
  const playback = new Playback(
    level,
    scenarioWith({
      seed,
      playerStart: cell(),
      playerPath: [{ cell: cell() }],
      morePlayers: seed % 2 ? [{ start: cell(), path: [{ cell: cell() }] }] : [],
    }),
  )
  const seen = new Map<number, unknown>()
  const picture = () => [playback.hash, playback.frame({ focusId: 'a' })]
  for (let round = 0; round < 50; round++) {
    const type = pick(['door', 'link', 'destroy', 'smoke', 'hazard', 'noise', 'damage', 'steer', 'goTo', 'gait'])
    const flags = { open: below(2) > 0, enabled: below(2) > 0, dx: below(3) - 1, dy: below(3) - 1, gait: 'run' }
    playback.inject(eventSchema.parse({ type, cell: cell(), doorId: 'door', linkId: 'link', npcId: 'b', ...flags }))
    if (reacts) playback.inject(eventSchema.parse({ ...randomEffect(roll), cell: cell() }))
    if (reacts && round % 3 === 0)
      playback.inject(eventSchema.parse({ type: pick(['use', 'throw', 'takeDown']), cell: cell() }))
    const edited = edit(level, (draft) => {
      draft.paint('terrain', (set) => set(...cell(), symbol().charCodeAt(0)))
      if (round === 20) draft.update('npcs', 'a', { treeId: null })
      if (round === 25) draft.update('npcs', 'a', { treeId: 'guard', cell: cell() })
      if (round === 30) draft.remove('coverPoints', 'p', 'q')
      if (round === 35) draft.remove('links', 'link')
      if (round === 10) draft.update('trees', 'errand', { name: 'edited' })
      if (round === 15) draft.update('props', 'prop2', { cell: cell() })
      if (round === 28) draft.update('variables', 'flag', { type: 'text', value: '' })
      if (round === 42)
        for (const [table, id] of [
          ['props', 'prop1'],
          ['doors', 'gate1'],
          ['zones', 'zone1'],
        ])
          draft.remove(table, id)
      if (round === 45)
        for (const [table, id] of [
          ['variables', 'count'],
          ['ownNodes', 'act'],
        ])
          draft.remove(table, id)
      if (round === 40) draft.remove('npcs', 'c')
    })
    level = edited.level
    playback.applyEdit(edited.patch)
    seen.set(playback.tick, picture())
    playback.advance(1 + below(20))
    for (const { x, y } of playback.frame().npcs) expect(x > 0 && y > 0 && x < 14 && y < 10).toBe(true)
  }
  for (let jump = 0; jump < 15; jump++) {
    playback.seek(pick([...seen.keys()]))
    expect(picture()).toEqual(seen.get(playback.tick))
  }
})
