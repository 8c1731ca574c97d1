import type { Session } from '../session/session'
import type { Pen } from './pen'

/** Draws one part of the level. */
export type Painter = (session: Session, pen: Pen) => void
