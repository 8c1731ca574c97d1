import type { Problem } from '@shared/analysis/problems/types'
import { exportTargetsOf, type ExportForm } from '@shared/formats/export/target-list'
import type { Level } from '@shared/model/level'
import type { Session } from '../../session/session'

export const errorsAmong = (problems: Problem[]): Problem[] => problems.filter(({ severity }) => severity === 'error')
const currentErrors = (session: Session): string[] =>
  errorsAmong(session.live.state.problems).map(({ code, subject }) => JSON.stringify([code, subject]))

export async function exportTo(session: Session, { target, without }: ExportForm, onSave: boolean): Promise<boolean> {
  session.exportedErrors = new Set(currentErrors(session))
  return (await session.main.exportLevel(target, onSave, without)) ?? false
}

/** Repeats the last export, unless there is none, or there are errors that the designer has not seen. */
export async function exportAgain(session: Session): Promise<void> {
  const last = await session.main.lastExport()
  if (last && currentErrors(session).every((error) => session.exportedErrors.has(error)))
    await exportTo(session, last, last.onSave)
  else session.app.showDialog('export')
}

export const projectTargets = ({ project }: Level): ReturnType<typeof exportTargetsOf> =>
  project ? exportTargetsOf(project.shared.settings) : []

/** Asks where to only the first time. */
export async function exportProject(session: Session): Promise<void> {
  if (projectTargets(session.level).length > 0) await session.main.exportProject()
  else session.app.showDialog('projectExport')
}
