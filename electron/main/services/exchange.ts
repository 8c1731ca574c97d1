import { possibleFileNames } from '@shared/formats/export/earlier-export'
import { EXPORT_SUFFIXES, EXPORT_TARGETS, OPTIONAL_PARTS, targetName } from '@shared/formats/export/target-list'
import { storedSource } from '@shared/formats/import/refreshing/baseline'
import { importOptionsSchema } from '@shared/formats/import/options'
import { IMPORT_EXTENSIONS } from '@shared/formats/import/formats'
import { InputError } from '@shared/text/input-error'
import type { ExchangeApi } from '@shared/protocol/exchange'
import type { Project } from '@shared/model/level'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { isNetworkPath } from '../../files/attachments'
import { fileNameFor, freePath } from '../../files/file-names'
import { findLosses, isDocumentName } from '../../files/overwrite-guard'
import { levelNameOf } from '../../files/working-copy'
import { folderFor, pickDestination, pickFile, pickFolder } from '../dialogs'
import type { EditorWindow } from '../editor-window'
import { exportLevel } from '../exporting'
import { showLevel } from '../opening'
import { filesInUse } from '../overwriting'
import { importGame, refreshProject } from '../projects/games'
import { importIntoProject } from '../projects/importing'
import { projectOf } from '../projects/membership'
import { noArgs, type Service } from '../service'
import { watchSource } from '../source-watching'

const target = z.enum(EXPORT_TARGETS)

const projectFor = (editor: EditorWindow, isWanted: boolean): Project | null =>
  (isWanted && projectOf(editor)?.copy.project) || null

function exportPathFor(editor: EditorWindow, wanted: z.infer<typeof target>): string | undefined {
  const last = editor.levelSettings.export
  return editor.picked.get(wanted) ?? (last?.target === wanted ? last.path : undefined)
}

/** The last place, or else the level's name, but never a place where something would be lost. */
function suggestedPath(editor: EditorWindow, wanted: z.infer<typeof target>): string {
  const isTaken = (path: string): boolean => {
    const paths = possibleFileNames(wanted, basename(path)).map((name) => join(dirname(path), name))
    return isDocumentName(path) || findLosses(paths, filesInUse()).length > 0
  }
  const last = exportPathFor(editor, wanted)
  if (last && !isTaken(last)) return last
  const { name = '', path: levelPath } = editor.copy?.file ?? {}
  return freePath(join(folderFor(levelPath), fileNameFor(name)), EXPORT_SUFFIXES[wanted], isTaken)
}

// Reading a map can be slow, or use much memory, so it is done in a thread that can be ended.
export const service: Service<ExchangeApi> = {
  pickImport: {
    args: noArgs,
    run: async (editor) => {
      const path = await pickFile(editor.window, { name: 'dialog.maps', extensions: IMPORT_EXTENSIONS })
      if (path) editor.offerImport(path)
    },
  },
  pickImportFolder: {
    args: noArgs,
    run: async (editor) => {
      const path = await pickFolder(editor.window, folderFor(editor.copy?.file.path))
      if (path) editor.offerImport(path)
    },
  },
  readImport: {
    args: z.tuple([z.object({ level: z.string().nullish(), pixelsPerCell: z.int().min(1).nullish() })]),
    run: (editor, choices) => {
      const path = editor.picked.get('import')
      return path ? editor.jobs.outputOf('read-source', { path, choices }) : null
    },
  },
  acceptImport: {
    args: z.tuple([importOptionsSchema, importOptionsSchema.nullable()]),
    run: async (editor, options, projectRules) => {
      const path = editor.picked.get('import')
      const project = projectFor(editor, projectRules !== null)
      const level = path && (await editor.jobs.outputOf('import', { path, options, project }))
      if (!level) return
      const name = level.settings.name || levelNameOf(path)
      if (projectRules && (await importIntoProject(editor, level, name, projectRules))) return
      showLevel(editor, { level, name, path: null, fingerprint: null, isUnsaved: true })
    },
  },
  checkGame: {
    args: z.tuple([importOptionsSchema, z.boolean()]),
    run: (editor, options, intoOpenProject) => {
      const path = editor.picked.get('import')
      return path
        ? editor.jobs.outputOf('check-game', { path, options, project: projectFor(editor, intoOpenProject) })
        : null
    },
  },
  acceptGame: { args: z.tuple([importOptionsSchema, z.boolean()]), run: importGame },
  cancelGame: { args: noArgs, run: (editor) => editor.jobs.cancel('plan-game') },
  refreshProject: { args: noArgs, run: refreshProject },
  readLevelSource: {
    args: noArgs,
    run: async (editor) => {
      const { copy } = editor
      if (!copy?.snapshot.level.settings.source) return null
      const { path, options } = storedSource(copy.snapshot.level)
      if (!copy.permitted.has(path) || isNetworkPath(path))
        throw new InputError('notice.notOffered', { name: basename(path) })
      // A source that cannot be read just now is watched all the same.
      watchSource(editor, path, [])
      const source = await editor.jobs.outputOf('read-source', { path, choices: options })
      if (source && editor.copy === copy) watchSource(editor, path, source.neighbours)
      return source
    },
  },
  lastExport: { args: noArgs, run: (editor) => editor.levelSettings.export },
  pickExportPath: {
    args: z.tuple([target]),
    run: async (editor, wanted) => {
      const path = await pickDestination(
        editor.window,
        { name: targetName(wanted), extensions: [EXPORT_SUFFIXES[wanted].replace(/.*\./, '')] },
        suggestedPath(editor, wanted),
      )
      if (path) editor.picked.set(wanted, path)
      return path
    },
  },
  exportLevel: {
    args: z.tuple([target, z.boolean(), z.array(z.enum(OPTIONAL_PARTS)).optional()]),
    run: async (editor, wanted, onSave, without) => {
      const path = exportPathFor(editor, wanted)
      if (!path || !(await exportLevel(editor, { target: wanted, path, onSave, without }, true))) return false
      editor.updateLevelSettings({ export: { target: wanted, path, onSave, without } })
      return true
    },
  },
}
