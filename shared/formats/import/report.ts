import type { Message } from '../../text/message'

/** Everything in a source is either taken or left out, and this says which. */
export interface ImportReport {
  taken: Message[]
  leftOut: Message[]
  warnings: Message[]
}

export const emptyReport = (): ImportReport => ({ taken: [], leftOut: [], warnings: [] })
