import { findProblems } from '@shared/analysis/problems/find'
import type { ProblemCode } from '@shared/analysis/problems/types'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { Navigator } from '@shared/navigation/navigator'

const MERGE_CODES: ProblemCode[] = [
  'off-map',
  'layer-size',
  'same-id',
  'same-symbol',
  'missing-definition',
  'one-too-many',
]

export const reopened = (level: Level): Level => readLevel(writeLevel(level)).level

/** The kinds of problem that a merge leaves, as they are listed once the level has been saved and opened again. */
export const problemsOnReopening = (level: Level) =>
  findProblems(new Navigator(reopened(level))).filter(({ code }) => MERGE_CODES.includes(code))
