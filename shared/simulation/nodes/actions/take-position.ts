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
    // A position has shown that the player is not there, so the tree moves on until there is newer word.
    if (threat && threat === npc.senses.lastKnown && npc.senses.lastKnown.tick <= npc.brain.noShotFor) {
      releaseRefuge(world, npc, node)
      return 'failure'
    }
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
