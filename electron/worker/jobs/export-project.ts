import type { Level } from '@shared/model/level'
import type { Job } from '@shared/protocol/jobs'
import { prepareProjectExport, writeProjectExport } from '../../files/project-export'
import { levelWith } from '../../files/survey-level'

export const exportProjectJob: Job<'export-project'> = async (request) => {
  const { projectPath, project, openLevels, targets, inUse, mayReplace } = request
  const read = (path: string): Level => levelWith(project, { path, projectPath, level: openLevels.get(path) ?? null })
  const prepared = prepareProjectExport(projectPath, targets, read, inUse)
  const { losses, levels } = prepared
  const isWritten = losses.every(({ path }) => mayReplace.includes(path))
  if (isWritten) await writeProjectExport(prepared)
  const faultyCount = [...levels.values()].filter((errors) => errors.length > 0).length
  return { isWritten, losses, levelCount: levels.size, faultyCount }
}
