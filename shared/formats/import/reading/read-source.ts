import { InputError } from '../../../text/input-error'
import { formatOf } from '../formats'
import { suggestAsFirstRelease } from '../guessing/first-release'
import { suggestRoles } from '../guessing/suggest'
import type { ReadChoices, Source, SourceFile } from '../source'
import type { FileContent } from './file-content'
import { Reading } from './reading'

export const holdsLevel = ({ json }: FileContent): boolean => 'formatVersion' in json && 'grids' in json

/** The first step of an import: what is in the file, whatever its format. */
export function readSource(file: SourceFile, choices: ReadChoices = {}): Source {
  const reading = new Reading(file, choices.edition === 1)
  if (file.bytes.length === 0) throw new InputError('file.empty')
  if (holdsLevel(reading.content)) throw new InputError('import.alreadyLevel')
  const format = formatOf(reading.content)
  if (!format) throw new InputError('import.unknownFormat')
  const source = format.read(reading, choices)
  if (choices.level && source.levels.length === 0) throw new InputError('import.oneLevel', { name: choices.level })
  const { name, hasPixels, hasGridPerLayer, isFromEditor } = format
  const suggest = reading.isFirstEdition ? suggestAsFirstRelease : suggestRoles
  const questions = isFromEditor ? suggest(source, reading.palette) : []
  const { terrains } = reading.palette
  return { ...source, terrains, questions, format: { name, hasPixels, hasGridPerLayer, isFromEditor } }
}
