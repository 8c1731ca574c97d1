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

/** What a runtime can work out for itself, so that an export may go without it. */
export const OPTIONAL_PARTS = ['profileGrids', 'legs'] as const
export type OptionalPart = (typeof OPTIONAL_PARTS)[number]

export const optionalPartsOf = (target: ExportTarget): readonly OptionalPart[] =>
  target === 'tiled' ? [] : OPTIONAL_PARTS

export interface ExportForm {
  target: ExportTarget
  without?: OptionalPart[]
}

export interface FolderExport extends ExportForm {
  folder: string
}

/** Those of a project's targets that this version knows. */
export const exportTargetsOf = ({ exportTargets }: ProjectSettings): FolderExport[] =>
  EXPORT_TARGETS.flatMap((target) =>
    exportTargets
      .filter((entry) => entry.target === target)
      .slice(0, 1)
      .map(({ folder, without }) => ({
        target,
        folder,
        without: OPTIONAL_PARTS.filter((part) => without?.includes(part)),
      })),
  )

export interface ExportFile {
  /** A name with no folder: the files of one export lie side by side. */
  name: string
  /** The file's bytes, which may be made only as they are read. */
  chunks: Iterable<Uint8Array>
}
