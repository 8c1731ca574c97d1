import type { Part } from '@shared/model/project/project'
import { keyOf } from '@shared/model/references'
import type { Failure, Gathered, ProjectLevel } from '@shared/protocol/project'
import { Store } from '../../session/stores/store'

export interface ProjectState {
  /** Empty for a level with no project. */
  levels: ProjectLevel[]
  /** Which of them this window shows. */
  ownFile: string
  /** By file, the broken scenarios of which the designer has been told and has dismissed the news. */
  dismissed: Record<string, string[]>
  /** Levels on their way into a project, while the dialog asks about their differences. */
  gathered: Gathered | null
  /** What would take a definition from other levels, while the dialog asks whether to go on. */
  removal: { part: Part; run(): void } | null
}

export interface Breakage {
  level: ProjectLevel
  failures: Failure[]
}

const othersIn = ({ levels, ownFile }: ProjectState): ProjectLevel[] => levels.filter(({ file }) => file !== ownFile)

export const othersUsing = (state: ProjectState, part: Part): ProjectLevel[] =>
  othersIn(state).filter(({ summary }) => summary?.uses.includes(keyOf(part)))

/** What these use is not known. */
export const othersUnread = (state: ProjectState): ProjectLevel[] => othersIn(state).filter(({ summary }) => !summary)

/** The other levels in which a change of the project has broken scenarios. This level's own show in its tab. */
export const breakagesIn = (state: ProjectState): Breakage[] =>
  othersIn(state)
    .filter(({ file, broken }) => broken.some((id) => !state.dismissed[file]?.includes(id)))
    .map((level) => ({
      level,
      failures: level.summary?.failures.filter(({ scenarioId }) => level.broken.includes(scenarioId)) ?? [],
    }))

/** What the main process has found out about the levels of this level's project. */
export class ProjectStore extends Store<ProjectState> {
  constructor() {
    super({ levels: [], ownFile: '', dismissed: {}, gathered: null, removal: null })
  }

  update(changed: ProjectLevel[], files: string[], ownFile: string): void {
    const known = new Map([...this.state.levels, ...changed].map((level) => [level.file, level]))
    // A scenario that is mended and then broken again is news again.
    const dismissed = Object.entries(this.state.dismissed).map(([file, ids]) => [
      file,
      ids.filter((id) => known.get(file)?.broken.includes(id)),
    ])
    const levels = files.flatMap((file) => known.get(file) ?? [])
    this.setState({ levels, ownFile, dismissed: Object.fromEntries(dismissed) })
  }

  dismiss(levels: ProjectLevel[]): void {
    const told = Object.fromEntries(levels.map(({ file, broken }) => [file, broken]))
    this.setState({ dismissed: { ...this.state.dismissed, ...told } })
  }

  forget(): void {
    this.setState({ levels: [], ownFile: '', dismissed: {} })
  }
}
