import { joinProject } from '@shared/edit/project/joining'
import type { Level } from '@shared/model/level'
import { changesBetween } from '@shared/model/project/changes'
import type { ProjectSettings } from '@shared/model/project/settings'
import { dirname } from 'node:path'
import { withRelativePaths } from '../../files/attachments'
import { linkOrRefuse } from '../../files/project-files'
import type { EditorWindow } from '../editor-window'
import { editorHolding } from '../open-windows'
import { openFile } from '../opening'
import { writeNewLevel } from './levels'
import { projectOf } from './membership'

/** Writes an imported level beside this window's, and opens it. False if the window has no project. */
export async function importIntoProject(
  editor: EditorWindow,
  level: Level,
  name: string,
  importRules: ProjectSettings['importRules'],
): Promise<boolean> {
  const [open, beside] = [projectOf(editor), editor.copy?.file.path]
  if (!open || !beside) return false
  const path = await writeNewLevel(dirname(beside), name, (place) =>
    withRelativePaths(joinProject(level, open.copy.project, linkOrRefuse(place, open.path)), place),
  )
  await openFile(editor, path)
  const { project } = open.copy
  const changes = changesBetween(project, { ...project, settings: { ...project.settings, importRules } })
  open.edit(editorHolding(path) ?? editor, changes)
  return true
}
