import { buildLevel, type Imported } from '@shared/formats/import/build'
import { guessOptions, parseImportOptions, type ImportOptions } from '@shared/formats/import/options'
import { optionsOfProject } from '@shared/formats/import/project-rules'
import type { Source } from '@shared/formats/import/source'
import { describeError } from '@shared/text/input-error'
import type { Message } from '@shared/text/message'
import type { Session } from '../../session/session'
import { decodeArt, type DrawableArt } from '../art/decoding'

/** What the import dialog shows: one map, and the choices for it. */
export interface Reading {
  source: Source
  art: DrawableArt | null
  options: ImportOptions
}

/** What the dialog's parts are given. `options` include what was guessed. */
export interface ChoiceProps extends Reading {
  onChange: (options: ImportOptions) => void
}

/** Rules that cannot be read are said to be so, and the import goes on without them. */
export function firstOptions({ level, app }: Session): ImportOptions {
  try {
    if (level.project) return optionsOfProject(level.project.shared)
  } catch (error) {
    app.notify('warning', describeError(error))
  }
  return parseImportOptions({})
}

/** Undefined, after a notice, if the file cannot be read. */
export async function read(session: Session, chosen: ImportOptions): Promise<Reading | undefined> {
  const source = await session.main.readImport({ level: chosen.level, pixelsPerCell: chosen.pixelsPerCell })
  return source ? { source, art: await decodeArt(source), options: guessOptions(source, chosen) } : undefined
}

export function tryBuild(source: Source, options: ImportOptions): { imported?: Imported; failure?: Message } {
  try {
    return { imported: buildLevel(source, options) }
  } catch (error) {
    return { failure: describeError(error) }
  }
}
