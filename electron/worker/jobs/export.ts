import { findProblems } from '@shared/analysis/problems/find'
import type { Level } from '@shared/model/level'
import { Navigator } from '@shared/navigation/navigator'
import type { ExportChoice } from '@shared/protocol/exchange'
import { writeExport } from '../../files/write-export'

/** Gives the number of errors that the exported level has. */
export async function run(level: Level, { target, path }: ExportChoice): Promise<number> {
  await writeExport(level, target, path)
  return findProblems(new Navigator(level)).filter(({ severity }) => severity === 'error').length
}
