import { InputError } from '../../../text/input-error'
import type { Message } from '../../../text/message'
import { FORMAT_VERSION } from '../file-schema'
import { fromVersion1 } from './from-version-1'
import type { Json, Migration } from './migration'

/** By the version that each starts from. */
const MIGRATIONS = new Map<unknown, Migration>([[1, fromVersion1]])

/** Brings a level's JSON up to the current version, in place, and gives what the user should be told. */
export function migrate(file: Json): Message[] {
  const version = file.formatVersion
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new InputError('file.newer', { version, known: FORMAT_VERSION })
  }
  const notices: Message[] = []
  for (let step = MIGRATIONS.get(version); step; step = MIGRATIONS.get(file.formatVersion)) {
    step(file, notices)
    file.formatVersion = Number(file.formatVersion) + 1
  }
  return notices
}
