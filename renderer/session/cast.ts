import type { Level } from '@shared/model/level'
import { castOf } from '@shared/model/scenario/cast'
import type { Npc, Scenario } from '@shared/model/schema'
import type { CoreStores } from './stores/core'

export const shownScenario = ({ document, live }: CoreStores): Scenario | undefined =>
  document.level.scenarios.get(live.state.scenarioId ?? '')

/** The NPCs that a run can show: the level's, and those that the game spawned in the playtest that is shown. */
export const shownCast = (stores: CoreStores): Level['npcs'] => castOf(stores.document.level, shownScenario(stores))

/** The one NPC that is selected, whether it was placed or spawned. */
export function focusedNpc(stores: CoreStores): Npc | undefined {
  const { spawnedId } = stores.selection.state
  return spawnedId === null ? stores.selection.sole('npcs') : shownCast(stores).get(spawnedId)
}

export function selectNpc({ document, selection }: CoreStores, id: string): void {
  if (document.level.npcs.has(id)) selection.selectItem('npcs', id)
  else selection.select({ spawnedId: id })
}
