import type { Problem } from '@shared/analysis/problems/types'
import type { ExportTarget } from '@shared/formats/export/target-list'
import { showDialog } from '../../session/stores/app'
import { main } from '../../session/connection'
import { liveStore } from '../../session/stores/live'

/** The errors that the designer has seen and exported in spite of. */
let overridden = new Set<string>()

export const errorsAmong = (problems: Problem[]): Problem[] => problems.filter(({ severity }) => severity === 'error')
const currentErrors = (): string[] =>
  errorsAmong(liveStore.getState().problems).map(({ code, subject }) => JSON.stringify([code, subject]))

export async function exportTo(target: ExportTarget, onSave: boolean): Promise<boolean> {
  overridden = new Set(currentErrors())
  return (await main.exportLevel(target, onSave)) ?? false
}

/** Repeats the last export, unless there is none, or there are errors that the designer has not seen. */
export async function exportAgain(): Promise<void> {
  const last = await main.lastExport()
  if (last && currentErrors().every((error) => overridden.has(error))) await exportTo(last.target, last.onSave)
  else showDialog('export')
}
