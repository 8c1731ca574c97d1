import { toSeconds } from '@shared/behavior/ticks'
import type { Playtest } from '@shared/model/scenario/playtest'
import { message } from '@shared/text/message'
import { CircleCheck, TriangleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useSession } from '../../ui/hooks'
import { Hint, Section } from '../../ui/layout'
import { showWholeRun } from './actions'

/** Whether a playtest still plays as it did in the game. With `wasEdited`, it speaks of a run that took in an edit. */
export function PlaytestMatch({ scenarioId, wasEdited }: { scenarioId: string; wasEdited?: boolean }): ReactElement {
  const { results, isStale } = useStore(useSession().scenarioResults)
  const match = wasEdited
    ? { isExact: false, message: message('playtest.edited') }
    : results.find((result) => result.scenarioId === scenarioId)?.playtest
  return (
    <p className={`still playtest-match ${isStale ? 'stale' : ''}`}>
      {match &&
        (match.isExact ? <CircleCheck size={15} className="good" /> : <TriangleAlert size={15} className="warning" />)}
      <span className="wrap">{match ? say(match.message) : t('playtest.checking')}</span>
    </p>
  )
}

export function PlaytestSection({ scenarioId, playtest }: { scenarioId: string; playtest: Playtest }): ReactElement {
  const session = useSession()
  return (
    <Section title={t('playtest.title')}>
      <Hint>{t('playtest.summary', { seconds: toSeconds(playtest.ticks) })}</Hint>
      <PlaytestMatch scenarioId={scenarioId} />
      <div className="buttons">
        <Button label={t('playtest.show')} onClick={() => showWholeRun(session, scenarioId)} />
      </div>
    </Section>
  )
}
