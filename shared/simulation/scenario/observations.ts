import { covers } from '../../model/objects/area'
import type { Expectation, ExpectationType, Timing } from '../../model/scenario/expectations'
import { itemsNamed, type TaggedTable } from '../../model/tags'
import { nameOfNode } from '../brain/flapping'
import { nodesOf } from '../../model/trees/tree'
import { message, type Message } from '../../text/message'
import { showValue } from '../reactions/describe'
import { typeOfValue } from '../../model/fields/operand'
import { holds, valueOf, variableValue } from '../reactions/values'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { castOf } from '../../model/scenario/cast'
import { hasRun } from '../../behavior/tree-state'

/** The expectations that something is so by a time, or never. */
export type TimedType = { [Type in ExpectationType]: Expectation<Type> extends Timing ? Type : never }[ExpectationType]

interface Observation<Type extends TimedType> {
  isSo(world: World, expectation: Expectation<Type>): boolean
  /** What is looked for, as a clause. */
  claim(world: World, expectation: Expectation<Type>): Message
}

const npcsNamed = ({ state }: World, npcId: string | null): NpcState[] =>
  state.npcs.filter(({ authored, inReserve }) => !inReserve && (npcId === null || authored.id === npcId))

const nameOf = ({ level }: World, table: TaggedTable, name: string): string => level[table].get(name)?.name || name

export const nameOfNpc = ({ level, scenario }: World, id: string): string => castOf(level, scenario).get(id)?.name || id

const whoIs = (world: World, npcId: string | null): Message | string =>
  npcId === null ? message('verdict.anyNpc') : nameOfNpc(world, npcId)

const holdersOf = (world: World, { variableId, npcId }: Expectation<'variable'>): (NpcState | null)[] =>
  world.level.variables.get(variableId)?.scope === 'npc' ? npcsNamed(world, npcId) : [null]

/** Where a tag names several things, one of them will do. */
export const OBSERVATIONS: { [Type in TimedType]: Observation<Type> } = {
  variable: {
    isSo: (world, expectation) =>
      holdersOf(world, expectation).some((actor) => holds(world, { actor, cell: null, name: '' }, expectation)),
    claim(world, expectation) {
      const { variableId, is, value, npcId } = expectation
      const [variable, [actor = null]] = [world.level.variables.get(variableId), holdersOf(world, expectation)]
      const type = typeOfValue(variableValue(world, actor, variableId) ?? null)
      const params = {
        name: variable?.name ?? variableId,
        relation: message(`relation.${is}`),
        value: showValue(valueOf(world, { actor, cell: null, name: '' }, value, type) ?? null),
      }
      return variable?.scope === 'npc'
        ? message('claim.npcVariable', { ...params, npc: whoIs(world, npcId) })
        : message('claim.variable', params)
    },
  },
  propUsed: {
    isSo: ({ level, marks }, { propId, npcId }) =>
      marks.some(
        (mark) =>
          mark.type === 'used' &&
          (npcId === null || mark.npcId === npcId) &&
          itemsNamed(level, 'props', propId).some(({ id }) => id === mark.subject?.id),
      ),
    claim: (world, { propId, npcId }) =>
      message('claim.propUsed', {
        name: nameOf(world, 'props', propId),
        who: npcId === null ? message('claim.anyone') : whoIs(world, npcId),
      }),
  },
  doorOpen: {
    isSo: (world, { doorId, open }) =>
      itemsNamed(world.level, 'doors', doorId).some((door) => world.isDoorOpen(door) === open),
    claim: (world, { doorId, open }) =>
      message(open ? 'claim.open' : 'claim.closed', { name: nameOf(world, 'doors', doorId) }),
  },
  lampOn: {
    isSo: (world, { lampId, enabled }) =>
      itemsNamed(world.level, 'lamps', lampId).some((lamp) => world.isLampOn(lamp) === enabled),
    claim: (world, { lampId, enabled }) =>
      message(enabled ? 'claim.on' : 'claim.off', { name: nameOf(world, 'lamps', lampId) }),
  },
  inZone: {
    isSo: (world, { npcId, zoneId }) =>
      itemsNamed(world.level, 'zones', zoneId).some((zone) => npcsNamed(world, npcId).some((npc) => covers(zone, npc))),
    claim: (world, { npcId, zoneId }) =>
      message('claim.inZone', { who: whoIs(world, npcId), name: nameOf(world, 'zones', zoneId) }),
  },
  playerInZone: {
    isSo: ({ level, state: { players } }, { zoneId }) =>
      itemsNamed(level, 'zones', zoneId).some((zone) => players.some((player) => covers(zone, player))),
    claim: (world, { zoneId }) =>
      message('claim.inZone', { who: message('influence.player'), name: nameOf(world, 'zones', zoneId) }),
  },
  happens: {
    isSo: ({ marks }, { what, npcId }) =>
      marks.some((mark) => mark.type === what && (npcId === null || mark.npcId === npcId)),
    claim: (world, { what, npcId }) =>
      message(npcId === null ? 'claim.happens' : 'claim.happensTo', {
        what: message(`event.${what}`),
        who: whoIs(world, npcId),
      }),
  },
  nodeRan: {
    isSo: (world, { npcId, treeId, nodeId }) =>
      npcsNamed(world, npcId).some(({ brain: { tree, nodes } }) =>
        tree.some(
          (node) => node.id === nodeId && node.tree.id === treeId && hasRun(nodes, node.index, world.state.tick),
        ),
      ),
    claim(world, { npcId, treeId, nodeId }) {
      const { trees, ownNodes } = world.level
      const node = [trees.get(treeId)]
        .flatMap((tree) => (tree ? nodesOf(tree.root) : []))
        .find(({ id }) => id === nodeId)
      const name = node ? nameOfNode({ ...node, own: ownNodes.get(node.ownId ?? '') ?? null }) : nodeId
      return message('claim.nodeRan', { who: whoIs(world, npcId), name })
    },
  },
}
