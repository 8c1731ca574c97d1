import { withoutMissingReferences } from '../../edit/mending'
import type { Level } from '../../model/level'
import { genericExport } from './generic'
import { godotExport } from './godot'
import { jsonText } from './json-text'
import { checkExportSize, withinSize } from './size'
import type { ExportFile, ExportForm, ExportTarget, OptionalPart } from './target-list'
import { tiledExport } from './tiled'
import { unityExport } from './unity'

/** `json` is made anew for each writing, so that a project's exports do not all keep their routes in memory. */
type Exporter = (
  level: Level,
  without: OptionalPart[],
  fileName: string,
) => { json: () => object; besides?: ExportFile[] }

const EXPORTERS: Record<ExportTarget, Exporter> = {
  generic: (level, without) => ({ json: () => genericExport(level, without) }),
  unity: (level, without) => ({ json: () => unityExport(level, without) }),
  godot: (level, without) => ({ json: () => godotExport(level, without) }),
  tiled: (level, _without, name) => tiledExport(level, name),
}

/**
 * The files of an export, the one named `fileName` first. The same level always gives the same bytes.
 * The level's cells must not change until they have been read.
 */
export function exportLevel(
  authored: Level,
  target: ExportTarget,
  fileName: string,
  without: ExportForm['without'] = [],
): ExportFile[] {
  const level = withoutMissingReferences(authored)
  checkExportSize(level, { target, without })
  const { json, besides = [] } = EXPORTERS[target](level, without, fileName)
  const chunks = { [Symbol.iterator]: () => withinSize(jsonText(json(), level.width), level, { target, without }) }
  return [{ name: fileName, chunks }, ...besides]
}
