import type { Job } from '@shared/protocol/jobs'
import { readFromGame } from '../../files/game-maps'

export const readSourceJob: Job<'read-source'> = ({ path, choices }) => readFromGame(path, choices)
