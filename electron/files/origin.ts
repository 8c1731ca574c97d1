import type { ProjectFinder } from '@shared/model/file/inherited'
import type { Message } from '@shared/text/message'
import { basename } from 'node:path'
import { withAbsolutePaths } from './attachments'
import { fingerprintOf, readBytes } from './disk'
import { openLevel } from './open-level'
import { levelNameOf, type Origin } from './working-copy'

/** Reads a file for editing. A map in another format comes untitled, so that a save cannot overwrite it. */
export function readOrigin(
  path: string,
  bytes = readBytes(path),
  findProject?: ProjectFinder,
): Origin & { warnings: Message[] } {
  const { level, warnings, isNative } = openLevel(path, bytes, findProject)
  return {
    level: withAbsolutePaths(level, path),
    warnings,
    name: levelNameOf(path),
    sourceName: basename(path),
    readFrom: isNative ? undefined : path,
    path: isNative ? path : null,
    fingerprint: isNative ? fingerprintOf(bytes) : null,
    isUnsaved: false,
  }
}
