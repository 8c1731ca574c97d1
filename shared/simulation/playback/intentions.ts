import { cellAt, distance, centreOf, type Cell } from '../../grid/cell'
import { withBindings } from '../brain/think'
import type { ChoiceFrame } from '../frame'
import { choiceOf, choosingFor, threatOf, type ChoosingNode } from '../places/holding'
import { huntOf, unsearchedCells } from '../places/hunt'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'

/** Each takes a search, so of more cover points or props than this only the nearest are shown. */
const MOST_SEARCHED = 100

/** The node whose place it holds, or else one that tried to choose a place on this tick. */
function choosingNodeOf({ state }: World, { brain, refuge }: NpcState): ChoosingNode | undefined {
  const nodes = brain.tree.flatMap((node) =>
    node.role === 'action' && (node.type === 'takePosition' || (node.type === 'retreat' && node.params.place === ''))
      ? node
      : [],
  )
  return (
    nodes.find(({ index }) => index === refuge?.owner) ??
    nodes.find(({ index }) => brain.nodes.touchedAt[index] === state.tick && brain.nodes.status[index] === 'failure')
  )
}

export function choiceFrame(world: World, npc: NpcState): ChoiceFrame | null {
  const found = choosingNodeOf(world, npc)
  const node = found && withBindings(world, npc, { ...found, role: 'action' })
  const choice = node && choiceOf(world, node)
  if (!node || !choice) return null
  const choosing = choosingFor(world, npc, node, choice, threatOf(world, npc, node) ?? null)
  const gapTo = ({ cell }: { cell: Cell }): number => distance(npc, centreOf(cell))
  const candidates = choosing.candidates()
  const shown =
    choice.among === 'cells' ? candidates : candidates.sort((a, b) => gapTo(a) - gapTo(b)).slice(0, MOST_SEARCHED)
  const places = shown.map((candidate) => {
    const { cell, cover, dropped, score, values } = choosing.judge(candidate)
    return { cell, name: cover?.name ?? '', dropped, score, values }
  })
  return { among: choice.among, tests: choice.tests, chosen: npc.refuge?.cell ?? null, places }
}

export function unsearchedFrame(world: World, npc: NpcState): Cell[] {
  const hunt = npc.brain.state === 'search' && huntOf(world, npc)
  return hunt ? unsearchedCells(world, hunt).map((cell) => cellAt(world.level, cell)) : []
}
