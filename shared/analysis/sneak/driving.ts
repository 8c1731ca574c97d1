import { toSeconds, toTicks } from '../../behavior/ticks'
import type { Scenario, ScenarioEvent } from '../../model/schema'
import type { Sneak } from './result'
import { declarationOfEvent } from '../../model/scenario/events'

export const isDriving = ({ type }: ScenarioEvent): boolean => declarationOfEvent(type).drivesPlayer ?? false

/** Events that take the player along the route in a run of the scenario, overruling whatever it has the player do. */
export function drivingEvents({ inputs }: Sneak, scenario: Scenario | null): ScenarioEvent[] {
  const overruled = (scenario?.events ?? []).filter(isDriving).map(({ at }) => toTicks(at))
  const ticks = [...new Set([...inputs.map(({ tick }) => tick), ...overruled])].sort((a, b) => a - b)
  return ticks.flatMap((tick): ScenarioEvent[] => {
    const input = inputs.findLast((each) => each.tick <= tick)
    if (!input || tick > inputs[inputs.length - 1].tick) return []
    const at = toSeconds(tick)
    return [
      { type: 'gait', at, player: 1, gait: input.gait },
      { type: 'goTo', at, player: 1, cell: input.cell },
    ]
  })
}
