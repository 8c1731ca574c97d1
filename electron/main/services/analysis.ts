import type { AnalysisApi } from '@shared/protocol/analysis'
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { writeAtomically } from '../../files/disk'
import { folderFor, pickDestination } from '../dialogs'
import { fileNameFor } from '../saving'
import type { Service } from '../service'

export const service: Service<AnalysisApi> = {
  saveImage: {
    args: z.tuple([z.instanceof(Uint8Array), z.string().regex(/^[a-z]{1,20}$/)]),
    run: async (editor, png, subject) => {
      const { name = '', path: levelPath } = editor.copy?.file ?? {}
      const folder = folderFor(levelPath)
      const kind = { name: 'overlay.fileKind' as const, extensions: ['png'] }
      let suggestion = join(folder, `${fileNameFor(name)}-${subject}.png`)
      for (;;) {
        const picked = await pickDestination(editor.window, kind, suggestion)
        if (!picked) return null
        suggestion = /\.png$/i.test(picked) ? picked : `${picked}.png`
        // The dialog asked about replacing only the name that was typed.
        if (suggestion === picked || !existsSync(suggestion)) break
      }
      await writeAtomically(suggestion, png)
      return basename(suggestion)
    },
  },
}
