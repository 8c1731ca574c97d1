import type { Cell } from '../grid/cell'
import type { Message } from '../text/message'
import type { Algorithm, ComparisonRow, SearchTrace } from '../navigation/lab/algorithms'

export interface LabQuery {
  from: Cell
  to: Cell
  /** One, or two to compare. The search that is traced is the first's. */
  profileIds: string[]
  algorithm: Algorithm
  weight: number
}

export interface LabAnswer {
  query: LabQuery
  /** The width of the map that the trace's cell indices are for. */
  width: number
  trace: SearchTrace
  tables: { profileId: string; rows: ComparisonRow[]; reason: Message | null }[]
}
