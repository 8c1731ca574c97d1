import { withSource } from '@shared/formats/import/refreshing/baseline'
import { buildLevel } from '@shared/formats/import/building/build'
import type { ImportOptions } from '@shared/formats/import/options'
import type { Level } from '@shared/model/level'
import { readSourceFile } from '../../files/import-source'

export function run(_level: unknown, { path, options }: { path: string; options: ImportOptions }): Level {
  const source = readSourceFile(path, options)
  return withSource(buildLevel(source, options), path, source, options)
}
