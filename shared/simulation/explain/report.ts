import { cellOf, isOnMap, type Cell } from '../../grid/cell'
import { message, type Message } from '../../text/message'
import { detectionTicks, targetOf } from '../senses/senses'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { hearingOfCell, hearingOfNoise } from './hearing'
import { factsOf } from './knowledge'
import { TreeReading } from './nodes'
import { sightOfCell, sightOfPlayer } from './sight'
import type { NodeReport, WhyFrame } from './types'
import type { Witness } from './witness'
import type { Journal } from './journal'

/** Of several uses of one subtree, the one that is running shows, or else the one that ran last. */
const rankOf = ({ last }: NodeReport): number => (last ? 2 * last.tick + Number(last.status === 'running') : -1)

function nodeReports(world: World, npc: NpcState, witness: Witness): WhyFrame['nodes'] {
  const { status, touchedAt } = npc.brain.nodes
  const noted = (index: number): Message | undefined => witness.reasonOf(npc, index, touchedAt[index])
  const reading = new TreeReading(world, npc, noted)
  const trees = new Map<string, Map<string, NodeReport>>()
  for (const { id, index, tree } of npc.brain.tree) {
    const [answer, tick] = [status[index], touchedAt[index]]
    const report: NodeReport = {
      last: answer === 'fresh' ? null : { status: answer, tick, reason: noted(index) ?? message('why.unknown') },
      passedOver: tick === world.state.tick ? null : reading.passedOver(index),
    }
    const reports = trees.get(tree.id) ?? new Map<string, NodeReport>()
    const other = reports.get(id)
    if (!other || rankOf(report) > rankOf(other)) trees.set(tree.id, reports.set(id, report))
  }
  return Object.fromEntries(Array.from(trees, ([id, reports]) => [id, Object.fromEntries(reports)]))
}

export function whyFrame(
  world: World,
  npc: NpcState,
  witness: Witness,
  journal: Journal,
  pointed?: Cell | null,
): WhyFrame {
  const player = targetOf(world, npc)
  return {
    npcId: npc.authored.id,
    sight: sightOfPlayer(world, npc),
    suspicion: Math.min(1, npc.senses.suspicionTicks / detectionTicks(npc)),
    hearing: player && hearingOfCell(world, npc, cellOf(player)),
    noise: hearingOfNoise(world, npc),
    pointed:
      pointed && isOnMap(world.level, pointed)
        ? { cell: pointed, sight: sightOfCell(world, npc, pointed), hearing: hearingOfCell(world, npc, pointed) }
        : null,
    facts: factsOf(world, npc, (number) => journal.sourceOf(npc, number, world.state.tick)),
    nodes: nodeReports(world, npc, witness),
  }
}
