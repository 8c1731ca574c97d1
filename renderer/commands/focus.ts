import type { Session } from '../session/session'
import type { Command } from './command'

/**
 * Whether a key may run the command while this element has the focus. A panel that says `data-focus` is not the map,
 * so from there no key edits what is selected on the map.
 */
export function mayRunFrom(session: Session, focused: Element | null, command: Command): boolean {
  const area = command.editsSelection && focused?.closest<HTMLElement>('[data-focus]')?.dataset.focus
  if (!area) return true
  const { tree } = session.shownTree
  // With no node selected, a tree takes what is pasted at its root.
  if (area === 'tree' && command.id === 'paste' && tree && !session.selection.state.node)
    session.selection.selectNode(tree.id, tree.root.id)
  return area === 'tree' && session.selection.state.node !== null
}
