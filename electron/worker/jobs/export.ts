import { findProblems } from '@shared/analysis/problems/find'
import { Navigator } from '@shared/navigation/navigator'
import type { Job } from '@shared/protocol/jobs'
import { writeExport } from '../../files/write-export'

export const exportJob: Job<'export'> = async ({ target, path }, { level }) => {
  await writeExport(level, target, path)
  return findProblems(new Navigator(level)).filter(({ severity }) => severity === 'error').length
}
