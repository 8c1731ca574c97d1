import { buildLevel } from '@shared/formats/import/build'
import { withSource } from '@shared/formats/import/refreshing/baseline'
import type { Job } from '@shared/protocol/jobs'
import { checkGame, planGame } from '../../files/game-import'
import { chooseMap, isCollection } from '../../files/game-maps'
import { readSourceFile } from '../../files/import-source'

export const importJob: Job<'import'> = ({ path: picked, options: chosen, project }) => {
  const { path, level } = isCollection(picked) ? chooseMap(picked, chosen.level) : { path: picked, level: chosen.level }
  const options = { ...chosen, level }
  const source = { ...readSourceFile(path, options), known: project ?? undefined }
  return withSource(buildLevel(source, options), path, source)
}

export const checkGameJob: Job<'check-game'> = ({ path, ...choices }) => checkGame(path, choices)

export const planGameJob: Job<'plan-game'> = (request) => planGame(request)
