// The targets by name. It holds no exporter, so a window may import it.
import type { ProjectSettings } from '../../model/project/settings'
import type { MessageKey } from '../../text/message'

export const EXPORT_TARGETS = ['generic', 'unity', 'godot', 'tiled'] as const
export type ExportTarget = (typeof EXPORT_TARGETS)[number]

/** What follows the level's name in a suggested file name. */
export const EXPORT_SUFFIXES: Record<ExportTarget, string> = {
  generic: '.generic.json',
  unity: '.unity.json',
  godot: '.godot.json',
  tiled: '.tmj',
}

export const targetName = (target: ExportTarget): MessageKey => `exportTarget.${target}`
export const targetHint = (target: ExportTarget): MessageKey => `exportTarget.${target}.hint`

/** Those of a project's targets that this version knows. */
export const exportTargetsOf = ({ exportTargets }: ProjectSettings): { target: ExportTarget; folder: string }[] =>
  EXPORT_TARGETS.flatMap((target) =>
    exportTargets
      .filter((entry) => entry.target === target)
      .slice(0, 1)
      .map(({ folder }) => ({ target, folder })),
  )

export interface ExportFile {
  /** A name with no folder: the files of one export lie side by side. */
  name: string
  bytes: Uint8Array
}
