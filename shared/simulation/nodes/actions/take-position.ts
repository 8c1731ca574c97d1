import { toTicks } from '../../../behavior/ticks'
import { choiceOf, chooseRefuge, goToRefuge, isSpoilt, releaseRefuge, threatOf } from '../../places/holding'
import { isCamera } from '../../world/state'
import type { Action } from '../leaf'

/** Having found no place, it fails without looking again until `looksAgainAt`. */
export const takePosition: Action<'takePosition', { looksAgainAt: number }> = {
  memory: { looksAgainAt: 0 },
  tick(world, npc, node, memory) {
    const [{ tick }, threat, choice] = [world.state, threatOf(world, npc, node) ?? null, choiceOf(world, node)]
    if (!choice || isCamera(npc) || tick < memory.looksAgainAt) return 'failure'
    const kept =
      npc.refuge?.owner === node.index && !isSpoilt(world, npc, node, choice, npc.refuge, threat)
        ? npc.refuge
        : undefined
    const refuge = kept ?? chooseRefuge(world, npc, node, choice, threat)
    if (refuge) return goToRefuge(world, npc, node, refuge, threat)
    releaseRefuge(world, npc, node)
    memory.looksAgainAt = tick + toTicks(world.level.settings.replanSeconds)
    return 'failure'
  },
  halt: releaseRefuge,
  explain: () => null,
}
