import { withNamesIn } from '@shared/model/default-names'
import { writeProject } from '@shared/model/file/project-file'
import { newLevel } from '@shared/model/new-level'
import { newProject } from '@shared/model/project/project'
import { standalone } from '@shared/model/project/usage'
import { settingsSchema } from '@shared/model/schema'
import { id } from '@shared/model/schema/parts'
import type { ProjectApi } from '@shared/protocol/project'
import { sizeSchema } from '@shared/protocol/shapes'
import { InputError } from '@shared/text/input-error'
import { message } from '@shared/text/message'
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { z } from 'zod'
import { writeAtomically } from '../../files/disk'
import { projectNameOf } from '../../files/project-files'
import { folderFor } from '../dialogs'
import type { EditorWindow } from '../editor-window'
import { editorHolding } from '../open-windows'
import { openFile } from '../opening'
import { language } from '../profile'
import { exportProject, pickExportFolder } from '../projects/exporting'
import { gatherLevels, pickLevelsToGather, pickProjectPath } from '../projects/gathering'
import { addLevel, duplicateLevel } from '../projects/levels'
import { projectOf } from '../projects/membership'
import { saveFirst } from '../saving'
import { noArgs, type Service } from '../service'

const newLevelArgs = z.tuple([sizeSchema, settingsSchema.pick({ name: true, cellSize: true, origin: true })])

/** A window may name only a level that is on its project's list. */
function listedPath(editor: EditorWindow, file: string): string {
  const path = projectOf(editor)?.survey.pathOf(file)
  if (!path) throw new InputError('notice.notOffered', { name: file })
  return path
}

export const service: Service<ProjectApi> = {
  newProject: {
    args: newLevelArgs,
    run: async (editor, size, { name, cellSize, origin }) => {
      const path = await pickProjectPath(editor, folderFor())
      if (!path) return
      const starter = withNamesIn(language(), newLevel({ width: 1, height: 1 }))
      const text = writeProject(newProject(projectNameOf(path).slice(0, 200), starter))
      if (await writeAtomically(path, text, () => !existsSync(path)))
        await openFile(editor, await addLevel(path, dirname(path), size, { name, cellSize, origin }))
    },
  },
  pickLevelsToGather: { args: z.tuple([z.boolean()]), run: pickLevelsToGather },
  gatherLevels: {
    args: z.tuple([z.record(z.string(), z.object({ variant: z.int().min(0), keepsOthers: z.boolean() }))]),
    run: gatherLevels,
  },
  openProjectLevel: {
    args: z.tuple([z.string(), z.object({ scenarioId: id, tick: z.int().min(0) }).nullable()]),
    run: async (editor, file, moment) => {
      const path = listedPath(editor, file)
      await openFile(editor, path)
      const holder = editorHolding(path)
      if (moment) holder?.whenReady(() => void holder.page?.showMoment(moment.scenarioId, moment.tick))
    },
  },
  addProjectLevel: {
    args: newLevelArgs,
    run: async (editor, size, { name, cellSize, origin }) => {
      const [project, beside] = [projectOf(editor), editor.copy?.file.path]
      if (project && beside)
        await openFile(editor, await addLevel(project.path, dirname(beside), size, { name, cellSize, origin }))
    },
  },
  duplicateProjectLevel: {
    args: z.tuple([z.string()]),
    run: async (editor, file) => openFile(editor, await duplicateLevel(listedPath(editor, file))),
  },
  pickExportFolder: { args: noArgs, run: pickExportFolder },
  exportProject: { args: noArgs, run: exportProject },
  leaveProject: {
    args: noArgs,
    run: async (editor) => {
      if (!projectOf(editor) || !(await saveFirst(editor)) || !editor.copy) return
      const { snapshot, file, fingerprint } = editor.copy
      editor.show({ level: standalone(snapshot.level), name: file.name, path: file.path, fingerprint, isUnsaved: true })
      editor.notify('info', message('project.left'))
    },
  },
}
