import type { MessageKey } from '@shared/text/message'
import type { TextEdit } from '@shared/protocol/app'
import type { LucideIcon } from 'lucide-react'
import { t } from '../session/stores/app'
import { documentStore } from '../session/stores/document'

export interface Command {
  id: string
  label: MessageKey | (() => string)
  /** Such as `Mod+Shift+S`, where Mod is Ctrl, or Command on macOS. The first is the one shown. */
  keys?: string[]
  icon?: LucideIcon
  /** Most commands need an open level. */
  worksWithoutLevel?: boolean
  /** Its keys work even while a field has the focus. They must then have a modifier. */
  worksInFields?: boolean
  /** What it means inside a text field. */
  textEdit?: TextEdit
  repeats?: boolean
  enabled?(): boolean
  checked?(): boolean
  run(): unknown
}

export const labelOf = ({ label }: Command): string => (typeof label === 'string' ? t(label) : label())

export const isEnabled = (command: Command): boolean =>
  (command.worksWithoutLevel === true || documentStore.getState().file !== null) && (command.enabled?.() ?? true)
