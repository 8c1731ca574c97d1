import type { TextEdit } from '@shared/protocol/app'
import type { MessageKey } from '@shared/text/message'
import type { LucideIcon } from 'lucide-react'
import { t } from '../session/language'
import type { Session } from '../session/session'
import type { Subscribable } from '../session/stores/store'

export interface Command {
  id: string
  label: MessageKey | ((session: Session) => string)
  /** In the native menu, for a label that changes. A new label means a new menu, and Electron never frees the old. */
  steadyLabel?: MessageKey
  /** Such as `Mod+Shift+S`, where Mod is Ctrl, or Command on macOS. The first is the one shown. */
  keys?: string[]
  icon?: LucideIcon
  /** Most commands need an open level. */
  worksWithoutLevel?: boolean
  /** Its keys work even while a field has the focus. They must then have a modifier. */
  worksInFields?: boolean
  /** What it means inside a text field. */
  textEdit?: TextEdit
  /** It acts on what is selected, so its keys work only where that has the focus. */
  editsSelection?: boolean
  repeats?: boolean
  enabled?(session: Session): boolean
  checked?(session: Session): boolean
  run(session: Session): unknown
}

export const labelOf = (session: Session, { label }: Command): string =>
  typeof label === 'string' ? t(label) : label(session)

export const isEnabled = (session: Session, command: Command): boolean =>
  (command.worksWithoutLevel === true || session.document.state.file !== null) && (command.enabled?.(session) ?? true)

/** The stores that a command's label, `enabled` and `checked` may read. */
export const commandStores = ({ app, document, selection, tools, live, analysis }: Session): Subscribable[] => [
  app,
  document,
  selection,
  tools,
  live,
  analysis,
]
