import type { ReadChoices, Source } from '@shared/formats/import/source'
import { readSourceFile } from '../../files/import-source'

export const run = (_level: unknown, { path, choices }: { path: string; choices: ReadChoices }): Source =>
  readSourceFile(path, choices)
