import type { FileInUse, Loss } from '@shared/protocol/overwriting'
import { InputError } from '@shared/text/input-error'
import { Option } from 'commander'
import { diskError } from '../files/disk'
import { describeLosses } from '../files/overwrite-guard'

export interface ForceOption {
  force?: boolean
}

export const forceOption = (): Option =>
  new Option('--force', 'write even over a level, a source or a file that a source needs')

export const levelsInUse = (files: string[]): FileInUse[] => files.map((path) => ({ path, role: 'level' }))

export function refuseUnlessForced({ force }: ForceOption, losses: Loss[]): void {
  if (force || losses.length === 0) return
  throw diskError(losses[0].path, new InputError('loss.refused', { losses: describeLosses(losses) }))
}
