import type { Level } from '../model/level'
import { isMissing } from '../model/references'
import type { Playtest } from '../model/scenario/playtest'
import { needsOfPlaytest } from '../model/scenario/playtest-references'
import type { PlaytestMatch } from '../simulation/frame'
import { message } from '../text/message'

/** Whether a run is the one that the game had. `hash` is the run's on the playtest's last tick, if it got that far. */
export function matchOf(level: Level, playtest: Playtest, hash: string | undefined): PlaytestMatch {
  if (hash === playtest.hash) return { isExact: true, message: message('playtest.exact') }
  const lacking = needsOfPlaytest(playtest).find((need) => isMissing(level, need))
  const cause = lacking
    ? message('playtest.lacks', { kind: message(`kind.${lacking.table}`), id: lacking.id })
    : message(hash === undefined ? 'playtest.cutShort' : 'playtest.differs')
  return { isExact: false, message: cause }
}
