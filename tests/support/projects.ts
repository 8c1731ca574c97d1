import { edit, type Recipe } from '@shared/edit/draft'
import { Gathering } from '@shared/edit/project/gathering'
import { writeProject } from '@shared/model/file/project-file'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { emptyProject } from '@shared/model/project/project'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { openLevel } from '../../electron/files/open-level'
import { readProjectFile } from '../../electron/files/project-files'
import { scratchFolder } from './cli'

export const PROJECT_FILE = 'game.picket-project.json'

/** An NPC of the type at its post, and a scenario in which it must not see a player who stands 14 cells before it. */
export function watchedHall(typeId = 'guard', recipe: Recipe = () => {}): Level {
  const { level } = edit(newLevel({ width: 20, height: 5 }), (draft) => {
    const { id, name, icon, color, properties, ...traits } = draft.level.npcTypes.get(typeId)!
    draft.put('npcs', { id: 'sentry', name: 'Sentry', cell: [1, 2], facing: 0, typeId, ...traits })
    const expectations = [{ type: 'neverSeen' as const }]
    draft.put('scenarios', { id: 'afar', name: 'From afar', seconds: 1, playerStart: [15, 2], expectations })
  })
  return edit(level, recipe).level
}

/** The levels in one project, in memory, as if all lay beside its file. */
export const gathered = (...levels: Level[]) =>
  new Gathering(emptyProject('game'), levels).finish({}, () => PROJECT_FILE)

/** Writes a project and its levels, which are given by their paths without the extension. */
export function projectOnDisk(levels: Record<string, Level>, folder = scratchFolder()) {
  const names = Object.keys(levels)
  const upFrom = (name: string) => '../'.repeat(name.split('/').length - 1) + PROJECT_FILE
  const made = new Gathering(emptyProject('game'), Object.values(levels)).finish({}, (index) => upFrom(names[index]))
  const path = join(folder, PROJECT_FILE)
  const pathOf = (name: string) => join(folder, `${name}.picket.json`)
  names.forEach((name, index) => {
    mkdirSync(dirname(pathOf(name)), { recursive: true })
    writeFileSync(pathOf(name), writeLevel(made.levels[index]))
  })
  writeFileSync(path, writeProject(made.project))
  return {
    folder,
    path,
    pathOf,
    level: (name: string) => openLevel(pathOf(name)).level,
    project: () => readProjectFile(path),
    /** Changes a type in the file, as a pull would. */
    setOnDisk(typeId: string, changes: object) {
      const project = readProjectFile(path)
      const npcTypes = new Map(project.npcTypes).set(typeId, { ...project.npcTypes.get(typeId)!, ...changes })
      writeFileSync(path, writeProject({ ...project, npcTypes }))
    },
  }
}

export const setType =
  (typeId: string, changes: object): Recipe =>
  (draft) =>
    draft.update('npcTypes', typeId, changes)

/** The edits of the project that a recipe makes in one of its levels. */
export const sharedChangesOf = (level: Level, recipe: Recipe) =>
  edit(level, recipe).patch.filter((change) => change.type === 'shared')
