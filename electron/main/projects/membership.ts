import type { ProjectFinder } from '@shared/model/file/inherited'
import type { Project } from '@shared/model/level'
import { projectFinderFor, projectIdentity, projectPathOf, readProjectFile } from '../../files/project-files'
import type { EditorWindow } from '../editor-window'
import { OpenProject } from './open-project'

/** By their files' paths. A project is open for as long as one of its levels is. */
const projects = new Map<string, OpenProject>()

export const projectOf = (editor: EditorWindow): OpenProject | undefined =>
  [...projects.values()].find(({ editors }) => editors.has(editor))

/** With its unsaved edits, if it is open. */
export const currentProject = (path: string): Project =>
  projects.get(projectIdentity(path))?.copy.project ?? readProjectFile(path)

export const openProjects = (): Map<string, Project> =>
  new Map(Array.from(projects, ([path, { copy }]) => [path, copy.project]))

export const openProjectFinder = (levelPath: string): ProjectFinder => projectFinderFor(levelPath, currentProject)

function leave(editor: EditorWindow): void {
  const project = projectOf(editor)
  project?.editors.delete(editor)
  if (!project || project.editors.size > 0) return
  project.close()
  projects.delete(project.path)
}

function join(editor: EditorWindow): void {
  const { copy } = editor
  const link = copy?.snapshot.level.project
  const path = link && copy.file.path ? projectIdentity(projectPathOf(copy.file.path, link.path)) : undefined
  if (path !== projectOf(editor)?.path) leave(editor)
  if (!path) return copy?.setProject(undefined)
  const project = projects.get(path) ?? new OpenProject(path)
  projects.set(path, project)
  project.editors.add(editor)
  copy?.setProject(project.copy)
  project.greet(editor)
}

/** Ties a window to the project of whichever level it shows. */
export function followProject(editor: EditorWindow): void {
  const rejoin = (): void => void editor.attempt(() => join(editor))
  editor.events.on('opened', rejoin).on('reloaded', rejoin)
  editor.events.on('ready', () => projectOf(editor)?.greet(editor)).on('saved', () => projectOf(editor)?.greet(editor))
  editor.events.on('revised', (patch) => {
    const [project, path] = [projectOf(editor), editor.copy?.file.path]
    if (!project || !path || patch.length === 0) return
    // Following the project is no edit of the level. The project may have changed again while the window did so.
    if (patch[0].type === 'project') return project.sendProject(editor)
    project.levelChanged(path)
    const shared = patch.filter((change) => change.type === 'shared')
    if (shared.length > 0) project.edit(editor, shared)
  })
  editor.window.on('closed', () => leave(editor))
}
