import { toSeconds, toTicks } from '@shared/behavior/ticks'
import { newId, numberedName } from '@shared/model/ids'
import type { PlaytestFile } from '@shared/model/scenario/playtest'
import { message } from '@shared/text/message'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import { jumpTo } from '../play/actions'

/** It stops at the end, as a tester saves just after what they saw, and every lane is then filled. */
export function showWholeRun(session: Session, scenarioId: string): void {
  jumpTo(session, scenarioId, toTicks(session.level.scenarios.get(scenarioId)?.seconds ?? 0))
  session.app.showTab('timeline')
}

export function addPlaytest(session: Session, fileName: string, file: PlaytestFile): void {
  const { level: recorded, seed, ticks, hash, players, inputs, answers } = file
  const { settings, scenarios } = session.level
  const [id, wanted] = [newId(), fileName.slice(0, 190) || t('playtest.title')]
  const isTaken = [...scenarios.values()].some(({ name }) => name === wanted)
  const scenario = {
    id,
    name: isTaken ? numberedName(wanted, scenarios.values()) : wanted,
    seed,
    seconds: toSeconds(Math.max(1, ticks)),
    playtest: { corner: settings.corner, ticks, hash, players, inputs, answers },
  }
  if (!session.document.change('edit.add', (draft) => draft.put('scenarios', scenario))) return
  if (recorded !== settings.name)
    session.app.notify('warning', message('playtest.otherLevel', { recorded, level: settings.name }))
  session.selection.selectItem('scenarios', id)
  showWholeRun(session, id)
}
