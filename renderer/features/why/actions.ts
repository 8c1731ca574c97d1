import type { LogEntry, NodeRef, WhyFrame } from '@shared/simulation/explain/types'
import { message } from '@shared/text/message'
import type { Session } from '../../session/session'
import { lineageOf } from '@shared/edit/tree-edits'
import { nodeLabel } from '../trees/node-text'
import { focusedNpc, selectNpc, shownCast } from '../../session/cast'

/** The explanations, while they are wanted and are those of the selected NPC. */
export function shownWhy(session: Session): WhyFrame | null {
  const { app, live } = session
  const why = live.state.frame?.why
  return why && app.state.showsWhy && why.npcId === focusedNpc(session)?.id ? why : null
}

export function toggleWhy({ app, selection }: Session): void {
  // A selected node has the inspector, so asking why has to put it away.
  const showsWhy = !app.state.showsWhy || selection.state.node !== null
  selection.clearNode()
  app.setState({ showsWhy })
}

export async function stepToDecision(session: Session, direction: -1 | 1): Promise<void> {
  const npc = focusedNpc(session)
  if (!npc || (await session.liveWorker.seekDecision(npc.id, direction)) !== false) return
  session.app.notify('info', message(direction > 0 ? 'log.noNext' : 'log.noPrevious', { name: npc.name }))
}

/** Selects the NPC, and the node too where a tree is in view. */
function showRunner(session: Session, npcId: string, node?: NodeRef): void {
  if (!shownCast(session).has(npcId)) return
  selectNpc(session, npcId)
  if (node && session.app.showsTree) session.selection.selectNode(node.treeId, node.id)
}

export function goToEntry(session: Session, { tick, npcId, node }: LogEntry): void {
  // A list of everyone stays so, though the click selects one of them.
  if (!focusedNpc(session)) session.live.setState({ logsEveryone: true })
  void session.liveWorker.seek(tick)
  if (npcId !== null) showRunner(session, npcId, node)
}

const isSame = (a: NodeRef, b: NodeRef): boolean => a.treeId === b.treeId && a.id === b.id

export const hasBreakpoint = ({ live }: Session, node: NodeRef): boolean =>
  live.state.breakpoints.some((other) => isSame(other, node))

export function toggleBreakpoint(session: Session, node: NodeRef): void {
  const others = session.live.state.breakpoints.filter((other) => !isSame(other, node))
  session.live.setState({ breakpoints: hasBreakpoint(session, node) ? others : [...others, node] })
}

function showBreakpoint(session: Session, { npcId, node }: { npcId: string; node: NodeRef }): void {
  const [{ level }, tree] = [session, session.level.trees.get(node.treeId)]
  const found = tree && lineageOf(tree.root, node.id).at(-1)
  if (!found) return
  showRunner(session, npcId, node)
  session.app.notify(
    'info',
    message('play.pausedBy', { name: shownCast(session).get(npcId)?.name ?? '', node: nodeLabel(level, found) }),
  )
}

/** Goes to whoever runs into a breakpoint, and says so. Gives back the way to stop. */
export const followBreakpoints = (session: Session): (() => void) =>
  session.live.subscribe(({ playback }, { playback: before }) => {
    if (playback?.pausedBy && (!before?.pausedBy || playback.hash !== before.hash))
      showBreakpoint(session, playback.pausedBy)
  })
