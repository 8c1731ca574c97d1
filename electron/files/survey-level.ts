import { failureOf, measureDifficulty, summarize } from '@shared/analysis/summary'
import { catchUp } from '@shared/edit/draft'
import type { Level, Project } from '@shared/model/level'
import type { SurveyRequest, SurveyResult } from '@shared/protocol/project'
import { describeError, InputError } from '@shared/text/input-error'
import { readBytes } from './disk'
import { openLevel } from './open-level'
import { belongsTo, projectFinderFor, projectIdentity, readProjectFile } from './project-files'

/** A level of the project, from its window if it has one or else from its file, with this version of the project. */
export function levelWith(
  shared: Project,
  { path, projectPath, level }: Pick<SurveyRequest, 'path' | 'projectPath' | 'level'>,
): Level {
  if (level) return catchUp(level, [{ type: 'project', shared }]).level
  const read = (named: string): Project => (projectIdentity(named) === projectPath ? shared : readProjectFile(named))
  return openLevel(path, readBytes(path), projectFinderFor(path, read)).level
}

/** One look at one level of a project. It can take long, so it is done in a background job. */
export function surveyLevel(request: SurveyRequest): SurveyResult {
  const { path, projectPath, project, earlier } = request
  if (!request.level?.project && (request.level || !belongsTo(projectPath, path))) return { status: 'foreign' }
  try {
    if (request.measures) return { status: 'measured', difficulty: measureDifficulty(levelWith(project, request)) }
    const summary = summarize(levelWith(project, request))
    const before = earlier && summary.failures.length > 0 ? levelWith(earlier, request) : undefined
    const passedEarlier = summary.failures.flatMap(({ scenarioId }) => {
      const scenario = before?.scenarios.get(scenarioId)
      return before && scenario && !failureOf(before, scenario) ? scenarioId : []
    })
    return { status: 'read', summary, passedEarlier }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { status: 'unreadable', fault: describeError(error) }
  }
}
