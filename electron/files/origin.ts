import type { ProjectFinder } from '@shared/model/file/inherited'
import type { FileReading } from '@shared/protocol/jobs'
import { basename } from 'node:path'
import { withAbsolutePaths } from './attachments'
import { fingerprintOf, readBytes } from './disk'
import { openLevel } from './open-level'
import { levelNameOf } from './working-copy'

/** Reads a file for editing. */
export function readOrigin(
  path: string,
  bytes = readBytes(path),
  findProject?: ProjectFinder,
  progress?: (share: number) => void,
): FileReading {
  const { level, warnings, isNative } = openLevel(path, bytes, findProject, progress)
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
