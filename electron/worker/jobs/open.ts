import type { Job } from '@shared/protocol/jobs'
import { readBytes } from '../../files/disk'
import { readOrigin } from '../../files/origin'
import { projectFinderFor, projectIdentity, readProjectFile } from '../../files/project-files'

export const openJob: Job<'open'> = ({ path, projects }, _copy, progress) => {
  const findProject = projectFinderFor(path, (named) => projects.get(projectIdentity(named)) ?? readProjectFile(named))
  return readOrigin(path, readBytes(path), findProject, progress)
}
