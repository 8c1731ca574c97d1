import { withoutMissingReferences } from '../../edit/mending'
import type { Level } from '../../model/level'
import { genericExport } from './generic'
import { godotExport } from './godot'
import { jsonFile } from './json-file'
import type { ExportFile, ExportTarget } from './target-list'
import { tiledFiles } from './tiled'
import { unityExport } from './unity'

const EXPORTERS: Record<ExportTarget, (level: Level, fileName: string) => ExportFile[]> = {
  generic: (level, name) => [jsonFile(name, genericExport(level), level.width)],
  unity: (level, name) => [jsonFile(name, unityExport(level), level.width)],
  godot: (level, name) => [jsonFile(name, godotExport(level), level.width)],
  tiled: tiledFiles,
}

/** The files of an export, the one named `fileName` first. The same level always gives the same bytes. */
export const exportLevel = (level: Level, target: ExportTarget, fileName: string): ExportFile[] =>
  EXPORTERS[target](withoutMissingReferences(level), fileName)
