import type { Point } from '@shared/grid/cell'
import type { Item, ObjectTable } from '@shared/model/level'
import type { MessageKey } from '@shared/text/message'
import type { LucideIcon } from 'lucide-react'
import type { Painter } from '../canvas/painter'
import type { Session } from '../session/session'
import type { Gesture, Pointer } from '../session/stores/pointer'
import type { Handle } from './parts/handles'
import type { Hit } from './parts/hits'

/** A tool that places objects. A press on a handle, or on an object of the same kind, drags that instead. */
export interface ObjectTool {
  key: string
  /** Without one, it has the kind's. */
  icon?: LucideIcon
  place(session: Session, pointer: Pointer): Gesture | undefined
  /** For what someone has to stand on: their profile, or null for the default. The pointer then warns of walls. */
  walker?(session: Session): string | null
  /** Narrows which objects of its kind a press picks up. */
  picksUp?(session: Session, hit: Hit): boolean
  /** Runs before the tool is taken in hand. */
  onChoose?(session: Session): void
}

/** How the window shows and edits one kind of object. Its fields are declared in `shared/model/objects/`. */
export interface ObjectView<Table extends ObjectTable> {
  icon: LucideIcon
  /** Stands for the kind in a small picture of the level. */
  color: string
  /** Against other kinds, the higher is painted on top, and is picked first. */
  height: { painted: number; picked: number }
  /** Null for a kind that moves, which is drawn from the simulation's frame. */
  paint: Painter | null
  /** Its painter shows what is selected, so no ring is drawn round it. */
  showsSelection?: boolean
  /** Those of the kind that lie under the point. */
  pick(session: Session, point: Point): Hit[]
  /** By name. The catalogue gives each its `tool.NAME` and `tool.NAME.hint`. */
  tools: Record<string, ObjectTool>
  /** The knobs of the one that is selected. */
  handles?(session: Session, item: Item<Table>): Handle[]
  /** The inspector lists the kind's fields, these first, and then the hint. */
  form?: { first?: (keyof Item<Table> & string)[]; hint?(item: Item<Table>): MessageKey }
}
