import { joinProject } from '@shared/edit/project/joining'
import type { ImportOptions } from '@shared/formats/import/options'
import { withImportRules, withTypesOf } from '@shared/formats/import/project-rules'
import type { Level } from '@shared/model/level'
import { changesBetween } from '@shared/model/project/changes'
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
  rules: ImportOptions,
): Promise<boolean> {
  const [open, beside] = [projectOf(editor), editor.copy?.file.path]
  if (!open || !beside) return false
  const { project } = open.copy
  const typed = withTypesOf(project, level)
  // The level's file must not name a type that the project's file lacks.
  if (changesBetween(project, typed).length > 0) {
    open.edit(editor, changesBetween(project, typed))
    await open.copy.save()
  }
  const path = await writeNewLevel(dirname(beside), name, (place) =>
    withRelativePaths(joinProject(level, open.copy.project, linkOrRefuse(place, open.path)), place),
  )
  await openFile(editor, path)
  open.edit(editorHolding(path) ?? editor, changesBetween(open.copy.project, withImportRules(open.copy.project, rules)))
  return true
}
