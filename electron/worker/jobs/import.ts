import { withSource } from '@shared/formats/import/refreshing/baseline'
import { buildLevel } from '@shared/formats/import/building/build'
import type { Job } from '@shared/protocol/jobs'
import { readSourceFile } from '../../files/import-source'

export const importJob: Job<'import'> = ({ path, options }) => {
  const source = readSourceFile(path, options)
  return withSource(buildLevel(source, options), path, source, options)
}
