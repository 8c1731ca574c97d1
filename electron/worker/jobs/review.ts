import type { Level } from '@shared/model/level'
import type { Job } from '@shared/protocol/jobs'
import { openLevel } from '../../files/open-level'
import { levelFilesOf } from '../../files/project-files'
import { makeReview } from '../../files/review'
import { levelWith } from '../../files/survey-level'

export const reviewJob: Job<'review'> = ({ project, openLevels, ...choices }, _, progress) => {
  const read = (path: string): Level => {
    const level = openLevels.get(path) ?? null
    return project
      ? levelWith(project.shared, { path, projectPath: project.path, level })
      : (level ?? openLevel(path).level)
  }
  return makeReview(choices, project ? levelFilesOf(project.path) : [...openLevels.keys()], read, progress)
}
