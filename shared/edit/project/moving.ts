import isEqual from 'fast-deep-equal'
import { parseWith } from '../../model/file/text'
import { GAME_SETTINGS, isLinked, partIn, type Part } from '../../model/project/project'
import { projectSettingsSchema, type ProjectSettings } from '../../model/project/settings'
import type { Draft, Recipe } from '../draft'
import { followingProject } from './following'
import { setLinked } from './publishing'

// Each of these moves a definition, or the game's settings, between a level and its project.

/** With whatever it needs. If the project has its own version, this one takes its place. */
export const moveToProject =
  (part: Part): Recipe =>
  (draft) =>
    setLinked(draft, part, true)

/** The level gets a version of its own, and the other levels go on with the project's. */
export const copyToLevel =
  (part: Part): Recipe =>
  (draft) =>
    setLinked(draft, part, false)

/** The project no longer has it. */
export const moveToLevel =
  (part: Part): Recipe =>
  (draft) => {
    const { project } = draft.level
    if (!project || !isLinked(draft.level, part)) return
    setLinked(draft, part, false)
    if (part.table !== 'settings') draft.apply({ type: 'shared', part, from: partIn(project.shared, part), to: null })
  }

/** Gives up the level's own version. */
export const takeFromProject =
  (part: Part): Recipe =>
  (draft) => {
    const { project } = draft.level
    if (!project || !partIn(project.shared, part)) return
    setLinked(draft, part, true)
    draft.applyAll(followingProject(draft.level))
  }

/** For what only a project has: its name, export targets and import rules. */
export function updateProject(
  draft: Draft,
  changes: Partial<Pick<ProjectSettings, 'name' | 'exportTargets' | 'importRules'>>,
): void {
  const from = draft.level.project?.shared.settings
  if (!from) return
  const to = parseWith(projectSettingsSchema, { ...from, ...changes }, 'settings')
  if (!isEqual(from, to)) draft.apply({ type: 'shared', part: GAME_SETTINGS, from, to })
}
