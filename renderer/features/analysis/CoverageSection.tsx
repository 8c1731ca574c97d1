import { WATCHER, type Coverage } from '@shared/analysis/coverage'
import { toSeconds } from '@shared/behavior/ticks'
import { cellAt, cellIndex, cellOf, isOnMap } from '@shared/grid/cell'
import type { ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { useSession } from '../../ui/hooks'
import { moveThroughEntries } from '../../ui/layout'
import { GuardList } from './GuardList'

const percentOf = (share: number): number => Number((share * 100).toFixed(share < 0.01 ? 2 : 0))

function Reading({ coverage }: { coverage: Coverage }): string {
  const session = useSession()
  const cell = useStore(session.pointer, ({ point }) =>
    point && isOnMap(coverage, cellOf(point)) ? cellIndex(coverage, cellOf(point)) : -1,
  )
  const { watcher, guards, share, longestGap } = coverage
  if (guards.length === 0) return t('analysis.noGuards')
  if (cell < 0 || watcher[cell] === WATCHER.blocked) return t('analysis.pointHint')
  const [x, y] = cellAt(coverage, cell)
  if (watcher[cell] === WATCHER.outside) return t('analysis.cellOutside', { x, y })
  if (watcher[cell] === WATCHER.nobody) return t('analysis.cellBlind', { x, y })
  const who = guards[watcher[cell]]?.name ?? t('analysis.severalGuards')
  return t('analysis.cellSeen', { x, y, who, percent: percentOf(share[cell]), gap: toSeconds(longestGap[cell]) })
}

/** `children` is the legend. */
export function CoverageSection({ coverage, children }: { coverage: Coverage; children: ReactNode }): ReactElement {
  const session = useSession()
  const chosen = useStore(session.analysis, (state) => state.coverageView)
  const views = [
    ['coverage', t('analysis.average', { percent: percentOf(coverage.meanShare) })],
    ['gap', ''],
    ['blind', t('analysis.cells', { count: coverage.blindCells })],
    ['single', t('analysis.cells', { count: coverage.oneGuardCells })],
  ] as const
  const alone = coverage.guards
    .filter(({ aloneCells }) => aloneCells > 0)
    .sort((a, b) => b.aloneCells - a.aloneCells)
    .map(({ id, name, aloneCells }) => ({ id, name, note: String(aloneCells) }))
  return (
    <div className="analysis-columns">
      <div className="scroll side" onKeyDown={moveThroughEntries}>
        {views.map(([view, figure]) => (
          <button
            key={view}
            className="entry"
            aria-pressed={view === chosen}
            onClick={() => session.analysis.setState({ coverageView: view })}
          >
            <span className="grow">{t(`analysis.view.${view}`)}</span>
            <span className="dim">{figure}</span>
          </button>
        ))}
      </div>
      <div className="scroll stack">
        {children}
        <p className="dim reading">
          <Reading coverage={coverage} />
        </p>
      </div>
      {chosen === 'single' && alone.length > 0 && <GuardList title={t('analysis.alone')} guards={alone} />}
    </div>
  )
}
