import {
  describeTakings,
  MOST_SUGGESTIONS,
  type CoverReport,
  type CoverSuggestion,
} from '@shared/analysis/cover/result'
import type { Analysis } from '@shared/analysis/results'
import { centreOf, rectHolds } from '@shared/grid/cell'
import { Crosshair, Plus } from 'lucide-react'
import { memo, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import type { Session } from '../../session/session'
import { languageOf } from '../../session/stores/app'
import { Button } from '../../ui/Button'
import { useLevel, useSession } from '../../ui/hooks'
import { Hint, moveThroughEntries } from '../../ui/layout'
import { acceptCover, acceptCoverOnMap, openSuggestions } from './actions'

const COLUMNS = ['area', 'exposure', 'taken'] as const
const MOST_ROWS = 500

/** Shows the area that it protects from; a second time, that of all points again. */
function toggleFocus(session: Session, { cell, area }: CoverReport | CoverSuggestion): void {
  session.analysis.setState(({ focus }) => ({ focus: focus?.area === area ? null : { cell, area } }))
  if (!rectHolds(session.viewport.visibleCells(), cell)) session.viewport.reveal(centreOf(cell))
}

// There can be hundreds of rows, so each listens for itself.
function useIsFocused({ area }: CoverReport | CoverSuggestion): boolean {
  const session = useSession()
  useStore(session.app, languageOf)
  return useStore(session.analysis, ({ focus }) => focus?.area === area)
}

const PointRow = memo(function PointRow({ point }: { point: CoverReport }): ReactElement {
  const session = useSession()
  const { id, name, area, exposure, takings } = point
  const isFocused = useIsFocused(point)
  const choose = (): void => {
    toggleFocus(session, point)
    if (session.level.coverPoints.has(id)) session.selection.selectItem('coverPoints', id)
  }
  return (
    <tr className={isFocused ? 'chosen' : ''} onClick={choose}>
      <th>
        <button aria-pressed={isFocused}>{name}</button>
      </th>
      <td className={area.length === 0 ? 'error' : ''}>{t('analysis.cells', { count: area.length })}</td>
      <td>{exposure === null ? '–' : t('analysis.percent', { percent: Math.round(exposure * 100) })}</td>
      <td
        className={takings.length > 0 ? '' : 'dim'}
        title={takings.map((each) => say(describeTakings([each]))).join('\n')}
      >
        {say(describeTakings(takings))}
      </td>
    </tr>
  )
})

const SuggestionRow = memo(function SuggestionRow({ suggestion }: { suggestion: CoverSuggestion }): ReactElement {
  const session = useSession()
  const [x, y] = suggestion.cell
  const accept = t('cover.accept', { x, y })
  return (
    <div className="cluster">
      <button
        className="entry"
        aria-pressed={useIsFocused(suggestion)}
        onClick={() => toggleFocus(session, suggestion)}
      >
        <span className="grow">
          {t(`cover.${suggestion.kind}`)} {x}, {y}
        </span>
        <span className="dim">{t('analysis.cells', { count: suggestion.area.length })}</span>
      </button>
      <button
        className="button icon-only plain"
        aria-label={accept}
        title={accept}
        onClick={() => acceptCover(session, [suggestion])}
      >
        <Plus size={16} aria-hidden />
      </button>
    </div>
  )
})

export function CoverSection({ cover: { points, suggestions: all } }: Pick<Analysis, 'cover'>): ReactElement {
  const session = useSession()
  const suggestions = openSuggestions(useLevel(), all)
  const title = t('cover.suggestions', { number: `${suggestions.length}${all.length === MOST_SUGGESTIONS ? '+' : ''}` })
  const isEmpty = suggestions.length === 0
  return (
    <div className="analysis-columns">
      <div className="scroll">
        <table className="figures" aria-label={t('analysis.section.cover')}>
          <thead>
            <tr>
              <th>{t('cover.column.name')}</th>
              {COLUMNS.map((column) => (
                <th key={column} title={t(`cover.column.${column}Hint`)}>
                  {t(`cover.column.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.slice(0, MOST_ROWS).map((point) => (
              <PointRow key={point.id} point={point} />
            ))}
          </tbody>
        </table>
        {points.length === 0 && <Hint>{t('cover.empty')}</Hint>}
        {points.length > MOST_ROWS && <Hint>{t('cover.more', { more: points.length - MOST_ROWS })}</Hint>}
      </div>
      <div className="column side" role="group" aria-label={title}>
        <div className="cluster">
          <h3 className="grow">{title}</h3>
          <Button
            label={t('cover.acceptOnMap')}
            icon={Crosshair}
            iconOnly
            disabled={isEmpty}
            onClick={() => acceptCoverOnMap(session)}
          />
          <Button label={t('cover.acceptAll')} disabled={isEmpty} onClick={() => acceptCover(session, suggestions)} />
        </div>
        <div className="scroll" onKeyDown={moveThroughEntries}>
          {isEmpty && <Hint>{t('cover.noSuggestions')}</Hint>}
          {suggestions.map((suggestion) => (
            <SuggestionRow key={String(suggestion.cell)} suggestion={suggestion} />
          ))}
        </div>
      </div>
    </div>
  )
}
