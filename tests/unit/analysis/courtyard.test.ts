import { analyzeSneak } from '@shared/analysis/analyze'
import { runScenario } from '@shared/analysis/run-scenario'
import { readLevel } from '@shared/model/file/read'
import { finish } from '@shared/navigation/slices'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'

const { level } = readLevel(readFileSync('examples/courtyard.picket.json', 'utf8'))

describe('the courtyard', () => {
  const sneak = finish(analyzeSneak(level, { seconds: 60 }))

  it('can be sneaked, and its scenario expects so', () => {
    expect(sneak.found).toBe(true)
    const { expectations } = finish(runScenario(level, level.scenarios.get('way-in')!))
    expect(expectations).toContainEqual(expect.objectContaining({ type: 'canSneak', passed: true }))
  })

  it('makes the player wait: no unseen route comes within 10 s of the time that the walk takes', () => {
    const walk = finish(analyzeSneak({ ...level, npcs: new Map() })).seconds
    const hurried = finish(analyzeSneak(level, { seconds: walk + 10 }))
    expect(hurried).toMatchObject({ found: false, failure: 'watched' })
    expect(hurried.blockers.map(({ name }) => name)).toContain('Treasury guard')
    expect(sneak.waits.length).toBeGreaterThan(0)
  })

  it('has the player seen on the same route without its waits', () => {
    const scenario = sneak.scenario!
    const playerPath = scenario.playerPath.map((step) => ({ ...step, until: 0 }))
    expect(finish(runScenario(level, scenario)).passed).toBe(true)
    expect(finish(runScenario(level, { ...scenario, playerPath })).passed).toBe(false)
  })
})
