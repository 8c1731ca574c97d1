import type { Sneak } from '@shared/analysis/sneak/result'
import { describeDifficulty, inSentences, momentsOf, sneakDetails, sneakHeadline } from '@shared/analysis/sneak/wording'
import { byId } from '@shared/model/level'
import { LIMITS } from '@shared/model/limits'
import { BookmarkPlus, Play } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useDerived, useLevel, useSession } from '../../ui/hooks'
import { NumberInput, optionsOf, Select } from '../../ui/inputs'
import { moveThroughEntries } from '../../ui/layout'
import { keepSneak, showSneakAt, watchSneak } from './actions'
import { GuardList } from './GuardList'

function Moments({ sneak, isStale }: { sneak: Sneak; isStale: boolean }): ReactElement {
  const session = useSession()
  const moments = momentsOf(sneak)
  return (
    <div className="scroll side" role="group" aria-label={t('sneak.moments')} onKeyDown={moveThroughEntries}>
      <h3>{t('sneak.moments')}</h3>
      {moments.map(({ at, text }, index) => (
        <button key={index} className="entry" disabled={isStale} onClick={() => showSneakAt(session, sneak, at)}>
          <span className="grow">{say(text)}</span>
          <span className="dim">{t('analysis.seconds', { seconds: at.toFixed(2) })}</span>
        </button>
      ))}
    </div>
  )
}

export function SneakSummary({ sneak }: { sneak: Sneak }): ReactElement {
  const { found, cells } = sneak
  const details = [...sneakDetails(sneak), ...describeDifficulty(sneak)]
  return (
    <p className={`summary ${found ? 'fine' : cells.length > 0 ? 'bad' : ''}`}>
      <strong>{say(sneakHeadline(sneak))}</strong>
      <br />
      {details.length > 0 && say(inSentences(details))}
    </p>
  )
}

export function SneakSection({ sneak }: { sneak: Sneak }): ReactElement {
  const session = useSession()
  const level = useLevel()
  const isStale = useStore(session.analysis, (state) => state.isStale)
  const goalId = useDerived(() => session.analysis.request().goalId)
  const goals = byId(level.markers).filter(({ role }) => role === 'goal')
  const { found, cells, blockers } = sneak
  return (
    <div className="analysis-columns" data-focus="reading">
      <div className="scroll stack">
        <SneakSummary sneak={sneak} />
        <div className="cluster">
          <Button
            label={t(found || cells.length < 2 ? 'sneak.watch' : 'sneak.watchFurthest')}
            icon={Play}
            disabled={isStale || sneak.seconds === 0}
            onClick={() => watchSneak(session, sneak)}
          />
          <Button
            label={t('sneak.keep')}
            icon={BookmarkPlus}
            disabled={isStale || !found}
            onClick={() => keepSneak(session, sneak)}
          />
          <span className="dim margin-label">{t('sneak.margin')}</span>
          <NumberInput
            label={t('sneak.margin')}
            value={level.settings.sneakMarginSeconds}
            min={0}
            max={LIMITS.margin}
            unit={t('unit.seconds')}
            onChange={(sneakMarginSeconds) =>
              session.document.change('edit.change', (draft) => draft.updateSettings({ sneakMarginSeconds }))
            }
          />
          {goals.length > 1 && level.settings.objectives.length === 0 && (
            <Select<string | null>
              label={t('sneak.goal')}
              value={goalId}
              options={[[null, t('sneak.anyGoal')], ...optionsOf(goals)]}
              onChange={(id) => session.analysis.choose({ goalId: id })}
            />
          )}
        </div>
      </div>
      {found && <Moments sneak={sneak} isStale={isStale} />}
      {blockers.length > 0 && <GuardList title={t('sneak.blockers')} guards={blockers} />}
    </div>
  )
}
