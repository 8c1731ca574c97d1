import type { ProjectLevel } from '@shared/protocol/project'
import { Store } from '../../session/stores/store'

export interface ProjectState {
  /** Empty for a level with no project. */
  levels: ProjectLevel[]
  /** Which of them this window shows. */
  ownFile: string
}

/** What the main process has found out about the levels of this level's project. */
export class ProjectStore extends Store<ProjectState> {
  constructor() {
    super({ levels: [], ownFile: '' })
  }

  update(changed: ProjectLevel[], files: string[], ownFile: string): void {
    const known = new Map([...this.state.levels, ...changed].map((level) => [level.file, level]))
    this.setState({ levels: files.flatMap((file) => known.get(file) ?? []), ownFile })
  }

  forget(): void {
    this.setState(this.getInitialState())
  }
}
