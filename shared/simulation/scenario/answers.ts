import type { Answer } from '../../model/scenario/playtest'
import type { NpcState, OwnCode, OwnLeaf } from '../world/state'
import type { World } from '../world/world'

export type Asked = Pick<Answer, 'npcId' | 'ownId' | 'nth'>

/** It is told by its definition and not by its index, so that a playtest outlasts most edits of the tree. */
export const askedOf = ({ authored, brain }: NpcState, { own, index }: OwnLeaf): Asked => ({
  npcId: authored.id,
  ownId: own?.id ?? '',
  nth: brain.tree.filter((node) => node.index < index && node.own === own).length,
})

export const keyOfAsked = ({ npcId, ownId, nth }: Asked): string => `${npcId} ${ownId} ${nth}`

/** Gives each node what it last answered in the game. It remembers nothing, so a run can be scrubbed. */
export function recordedCode(world: World, answers: readonly Answer[]): OwnCode {
  const byKey = new Map<string, Answer[]>()
  for (const answer of answers)
    (byKey.get(keyOfAsked(answer)) ?? byKey.set(keyOfAsked(answer), []).get(keyOfAsked(answer)))?.push(answer)
  return {
    answer(npc, node) {
      const changes = byKey.get(keyOfAsked(askedOf(npc, node))) ?? []
      let [low, high] = [0, changes.length]
      while (low < high) {
        const middle = (low + high) >> 1
        if (changes[middle].tick <= world.state.tick) low = middle + 1
        else high = middle
      }
      return changes[low - 1]?.status
    },
  }
}
