import { cellOf } from '@shared/grid/cell'
import { Simulation } from '@shared/simulation/simulation'
import { expect, test } from 'vitest'
import { randomGuards } from '../../support/random-guards'
import { play } from '../../support/simulation'

const SEEDS = Array.from({ length: Number(process.env.PICKET_SEEDS ?? 10) }, (_, index) => index + 1)
const SECONDS = 90

// The last four once found a fault.
test.each([...SEEDS, 67, 82, 92, 99])('nobody is in a wall, flaps or stays stuck, seed %i', (seed) => {
  const { level, scenario } = randomGuards(seed)
  const simulation = new Simulation(level, scenario)
  const { npcs } = simulation.state
  const faults: string[] = []
  play(simulation, SECONDS, () => {
    for (const { type, npcId, tick, detail } of simulation.marks)
      if (type === 'flaps') faults.push(`${npcId} flaps at ${tick}: ${JSON.stringify(detail)}`)
    for (const npc of npcs)
      if (npc.health > 0 && !simulation.navigator.walls(npc.body).isOpen(...cellOf(npc)))
        faults.push(`${npc.authored.id} is in a wall at ${simulation.tick}`)
  })
  const stuck = new Set(npcs.filter((npc) => npc.body.stuck))
  play(simulation, 30, () => stuck.forEach((npc) => npc.body.stuck || stuck.delete(npc)))
  for (const npc of stuck) faults.push(`${npc.authored.id} stays stuck in ${npc.brain.state} at ${npc.x} ${npc.y}`)
  expect(faults.slice(0, 3)).toEqual([])
})
