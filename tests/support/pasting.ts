import type { Level } from '@shared/model/level'
import type { Session } from '../../renderer/session/session'
import { openSession } from './session'
import { openGround } from './simulation'

/** Copies what `select` selects in a level, and pastes it into an empty level in another window. */
export async function pasted(level: Level, select: (selection: Session['selection']) => void) {
  const [from, to] = [openSession(openGround(30, 14)), openSession(openGround(30, 14))]
  from.session.document.setState({ level })
  select(from.session.selection)
  await from.run('copy')
  await to.session.clipboard.writeText(await from.session.clipboard.readText())
  if (from.session.selection.state.node) to.session.selection.selectItem('trees', 'guard')
  await to.run('paste')
  return to
}
