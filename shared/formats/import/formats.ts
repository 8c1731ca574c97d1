import { csvFormat } from './csv/format'
import type { ImportFormat } from './format'
import { ldtkFormat } from './ldtk/format'
import { movingAiFormat } from './moving-ai/format'
import { pngFormat } from './png/format'
import type { FileContent } from './reading/file-content'
import { textMapFormat } from './text-map/format'
import { tiledFormat } from './tiled/format'
import { WORLD_EXTENSION } from './tiled/world'

/** Of two formats with an equal claim to a file, the earlier takes it. */
export const IMPORT_FORMATS: readonly ImportFormat[] = [
  pngFormat,
  tiledFormat,
  ldtkFormat,
  movingAiFormat,
  csvFormat,
  textMapFormat,
]

export const IMPORT_EXTENSIONS = [
  ...new Set(IMPORT_FORMATS.flatMap((format) => [...format.extensions, ...format.sharedExtensions])),
  WORLD_EXTENSION,
]

/** The format that the content, or else an extension of its own, leaves in no doubt. */
export const certainFormatOf = (content: FileContent): ImportFormat | undefined =>
  IMPORT_FORMATS.find((format) => format.recognise(content) === 'surely') ??
  IMPORT_FORMATS.find((format) => format.extensions.includes(content.extension))

/** The likeliest format. Where the file is damaged, that format's reader says what is wrong with it. */
export const formatOf = (content: FileContent): ImportFormat | undefined =>
  certainFormatOf(content) ??
  IMPORT_FORMATS.find((format) => format.recognise(content) === 'perhaps') ??
  IMPORT_FORMATS.find((format) => format.sharedExtensions.includes(content.extension))
