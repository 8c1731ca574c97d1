import type { Cell } from '@shared/grid/cell'
import { markerOf } from '@shared/model/level'
import { message } from '@shared/text/message'
import type { Session } from '../../session/session'

/** Shows the route from the selection, or else from the player, to a cell. */
export function probeTo(session: Session, to: Cell): void {
  const { overlay } = session.live.state
  if (overlay === 'reach') return session.live.setState({ reachFrom: to })
  const from = session.selection.cell() ? null : markerOf(session.level, 'player')?.cell
  if (from === undefined) session.app.notify('info', message('notice.probeNeedsStart'))
  else session.live.setState({ probeEnds: { from, to } })
}
