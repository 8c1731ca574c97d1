import { newId, numberedName } from '@shared/model/ids'
import { eventSchema, type Scenario } from '@shared/model/schema'
import type { ExpectationResult } from '@shared/simulation/frame'
import { message } from '@shared/text/message'
import type { z } from 'zod'
import { selectNpc, shownCast } from '../../session/cast'
import { t } from '../../session/language'
import type { Session } from '../../session/session'

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8]

export const togglePlay = (session: Session): void =>
  void (session.live.isPlaying ? session.liveWorker.pause() : session.liveWorker.play())

export function resetPlay(session: Session): void {
  void session.liveWorker.reset()
  if (session.tools.tool === 'drive') session.tools.choose('select')
}

export function setSpeed(session: Session, speed: number): void {
  session.live.setState({ speed })
  void session.liveWorker.setSpeed(speed)
}

/** Shows a scenario at one of its ticks. */
export function jumpTo(session: Session, scenarioId: string, tick: number): void {
  session.live.chooseScenario(scenarioId)
  void session.liveWorker.reset()
  void session.liveWorker.seek(tick)
}

/** Goes to a verdict's moment. If it failed for one NPC, that is whom the log, the tree and Why? are wanted for. */
export function showVerdict(session: Session, scenario: Scenario, { index, tick, passed }: ExpectationResult): void {
  jumpTo(session, scenario.id, tick)
  const expectation = scenario.expectations.at(index)
  const npcId = expectation && 'npcId' in expectation ? expectation.npcId : null
  const isBeingEdited = session.selection.sole('scenarios')?.id === scenario.id
  if (!passed && npcId && !isBeingEdited && shownCast(session).has(npcId)) selectNpc(session, npcId)
}

/** Makes something happen at the current tick. The level is not altered. */
export const inject = (session: Session, event: z.input<typeof eventSchema>): void =>
  void session.liveWorker.inject(eventSchema.parse(event))

export async function keepRecording(session: Session): Promise<void> {
  const recorded = await session.liveWorker.recording()
  if (!recorded) return
  const { scenario: recording, wasEdited } = recorded
  const scenario = {
    ...recording,
    id: newId(),
    name: numberedName(t('play.recording'), session.level.scenarios.values()),
  }
  if (!session.document.change('edit.add', (draft) => draft.put('scenarios', scenario))) return
  if (wasEdited) session.app.notify('warning', message('play.recordedWithEdits'))
  session.live.chooseScenario(scenario.id)
  session.selection.selectItem('scenarios', scenario.id)
  session.app.showTab('scenarios')
}
