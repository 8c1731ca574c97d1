import { possibleFileNames } from '@shared/formats/export/earlier-export'
import { EXPORT_SUFFIXES, EXPORT_TARGETS, targetName } from '@shared/formats/export/target-list'
import { storedSource } from '@shared/formats/import/refreshing/baseline'
import { importOptionsSchema } from '@shared/formats/import/options'
import { IMPORT_EXTENSIONS } from '@shared/formats/import/formats'
import { InputError } from '@shared/text/input-error'
import type { ExchangeApi } from '@shared/protocol/exchange'
import type { JobInput, JobOutput } from '@shared/protocol/jobs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { isNetworkPath } from '../../files/attachments'
import { findLosses, isDocumentName } from '../../files/overwrite-guard'
import { levelNameOf } from '../../files/working-copy'
import { folderFor, pickDestination, pickFile } from '../dialogs'
import type { EditorWindow } from '../editor-window'
import { exportLevel } from '../exporting'
import { showLevel } from '../opening'
import { filesInUse, freePath } from '../overwriting'
import { importIntoProject } from '../projects/importing'
import { fileNameFor } from '../saving'
import { noArgs, type Service } from '../service'

const target = z.enum(EXPORT_TARGETS)

/** Reading a map can be slow, or use much memory, so it is done in a thread that can be ended. */
async function read<Name extends 'read-source' | 'import'>(
  { jobs }: EditorWindow,
  job: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name> | null> {
  const outcome = await jobs.run(job, input, null)
  if (outcome.status === 'failed') throw new InputError(outcome.cause.key, outcome.cause.params)
  return outcome.status === 'done' ? outcome.output : null
}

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

export const service: Service<ExchangeApi> = {
  pickImport: {
    args: noArgs,
    run: async (editor) => {
      const path = await pickFile(editor.window, { name: 'dialog.maps', extensions: IMPORT_EXTENSIONS })
      if (path) editor.offerImport(path)
    },
  },
  readImport: {
    args: z.tuple([z.object({ level: z.string().nullish(), pixelsPerCell: z.int().min(1).nullish() })]),
    run: (editor, choices) => {
      const path = editor.picked.get('import')
      return path ? read(editor, 'read-source', { path, choices }) : null
    },
  },
  acceptImport: {
    args: z.tuple([importOptionsSchema, z.record(z.string(), z.unknown()).nullable()]),
    run: async (editor, options, projectRules) => {
      const path = editor.picked.get('import')
      const level = path && (await read(editor, 'import', { path, options }))
      if (!level) return
      const name = level.settings.name || levelNameOf(path)
      if (projectRules && (await importIntoProject(editor, level, name, projectRules))) return
      showLevel(editor, { level, name, path: null, fingerprint: null, isUnsaved: true })
    },
  },
  readLevelSource: {
    args: noArgs,
    run: (editor) => {
      const { copy } = editor
      if (!copy?.snapshot.level.settings.source) return null
      const { path, options } = storedSource(copy.snapshot.level)
      if (!copy.permitted.has(path) || isNetworkPath(path))
        throw new InputError('notice.notOffered', { name: basename(path) })
      return read(editor, 'read-source', { path, choices: options })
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
    args: z.tuple([target, z.boolean()]),
    run: async (editor, wanted, onSave) => {
      const path = exportPathFor(editor, wanted)
      if (!path || !(await exportLevel(editor, { target: wanted, path, onSave }, true))) return false
      editor.updateLevelSettings({ export: { target: wanted, path, onSave } })
      return true
    },
  },
}
