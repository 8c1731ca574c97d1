import { isLinked, type Part } from '@shared/model/project/project'
import type { Failure, ProjectLevel } from '@shared/protocol/project'
import type { Session } from '../../session/session'
import { othersUnread, othersUsing } from './state'

export const isInProject = (session: Session): boolean => session.level.project !== null

/** With a failure, the level opens at its tick. */
export function openProjectLevel(session: Session, { file }: ProjectLevel, failure?: Failure): void {
  void session.main.openProjectLevel(file, failure ? { scenarioId: failure.scenarioId, tick: failure.tick } : null)
}

export async function gatherLevels(session: Session, intoOpenProject: boolean): Promise<void> {
  const gathered = await session.main.pickLevelsToGather(intoOpenProject)
  if (!gathered) return
  if (gathered.differences.length === 0) return void (await session.main.gatherLevels({}))
  session.project.setState({ gathered })
  session.app.showDialog('gather')
}

/** Runs what takes a definition out of the project, but asks first if other levels may need it. */
export function removeFromProject(session: Session, part: Part, run: () => void): void {
  const { state } = session.project
  if (!isLinked(session.level, part) || othersUsing(state, part).length + othersUnread(state).length === 0) return run()
  session.project.setState({ removal: { part, run } })
  session.app.showDialog('removal')
}
