import type { Job } from '@shared/protocol/jobs'
import { findLosses } from '../../files/overwrite-guard'
import { errorsOf, exportFiles, writeExport } from '../../files/write-export'

export const exportJob: Job<'export'> = async ({ target, without, path, inUse, mayReplace }, { level }) => {
  const files = exportFiles(level, target, path, without)
  const errorCount = errorsOf(level).length
  const paths = files.map((file) => file.path)
  const losses = findLosses(paths, inUse)
  const isWritten = losses.every((loss) => mayReplace.includes(loss.path))
  if (isWritten) await writeExport(files)
  return { isWritten, losses, paths, errorCount }
}
