import type { FlatNode } from '../../behavior/flat-tree'
import { TICKS_PER_SECOND } from '../../behavior/ticks'
import { isNodeType } from '../../model/trees/nodes'
import type { NpcStateKind } from '../../model/trees/states'
import { message, type Message } from '../../text/message'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'

/** To swap back to the state before this many times within this many ticks is to flap. */
const [FLAP_SWAPS, FLAP_TICKS] = [6, 2 * TICKS_PER_SECOND]

type Named = Pick<FlatNode, 'name' | 'own' | 'type'>

export const nameOfNode = ({ name, own, type }: Named): Message | string =>
  name || own?.name || (isNodeType(type) ? message(`node.${type}`) : type)

/** Gives the NPC its state, and marks flapping with the node that is to blame. The count then begins again. */
export function changeState(world: World, npc: NpcState, state: NpcStateKind, blamed: Named | undefined): void {
  const [{ brain }, { tick }] = [npc, world.state]
  if (state === brain.state) return
  if (state === brain.formerState) brain.swaps = [...brain.swaps.filter((at) => tick - at < FLAP_TICKS), tick]
  ;[brain.formerState, brain.state] = [brain.state, state]
  if (brain.swaps.length < FLAP_SWAPS) return
  brain.swaps = []
  const [first, second] = [message(`state.${state}`), message(`state.${brain.formerState}`)]
  const detail = message('flap.detail', { first, second, node: blamed ? nameOfNode(blamed) : first })
  world.marks.push({ tick, type: 'flaps', npcId: npc.authored.id, detail })
}
