import type { Job } from '@shared/protocol/jobs'
import { readSourceFile } from '../../files/import-source'

export const readSourceJob: Job<'read-source'> = ({ path, choices }) => readSourceFile(path, choices)
