import type { Difficulty } from '@shared/analysis/sneak/result'
import { describeDifficulty, describeMargin } from '@shared/analysis/sneak/wording'
import { LIMITS } from '@shared/model/limits'
import type { ReactElement } from 'react'
import { say, t } from '../../session/language'

/** The harder a level, the longer its bar. Narrow margins are the ones that differ, so the scale is the square root. */
export function MarginMeter({ difficulty }: { difficulty: Difficulty }): ReactElement {
  const { widestMargin } = difficulty
  if (widestMargin === null) return <span className="margin-meter dim">{t('margin.none')}</span>
  const hardness = 1 - Math.sqrt(widestMargin / LIMITS.margin)
  return (
    <span className="margin-meter" title={say(describeDifficulty(difficulty)[0])}>
      <span className="track" aria-hidden>
        <span style={{ width: `${4 + 96 * hardness}%` }} />
      </span>
      {t('margin.short', { margin: describeMargin(widestMargin) })}
    </span>
  )
}
