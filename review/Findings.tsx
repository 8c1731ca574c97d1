import type { Coverage } from '@shared/analysis/coverage'
import type { Sneak } from '@shared/analysis/sneak/result'
import {
  describeAim,
  describeDifficulty,
  inSentences,
  momentsOf,
  sneakDetails,
  sneakHeadline,
} from '@shared/analysis/sneak/wording'
import { toSeconds, toTicks } from '@shared/behavior/ticks'
import { centreOf } from '@shared/grid/cell'
import { message, type Message } from '@shared/text/message'
import { Check, CircleAlert, Minus, TriangleAlert, X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { say as sayPlainly, t } from '../renderer/session/language'
import type { Viewer } from './viewer'

/** In a narrow column, a line would often end between a number and its unit. */
const say = (text: Message): string => sayPlainly(text).replace(/(?<=\d) (?=s\b|%|秒)/g, '\u00a0')

interface Props {
  viewer: Viewer
}

/** On a phone the map may have scrolled away. */
const showMap = (): void => document.getElementById('map')?.scrollIntoView({ block: 'nearest' })

function Moment({
  viewer,
  runKey,
  tick,
  children,
}: Props & { runKey: string; tick: number; children: ReactNode }): ReactElement {
  const run = viewer.runs.find(({ key }) => key === runKey)
  const jump = (): void => {
    if (!run) return
    viewer.choose(run)
    viewer.seek(Math.min(tick, toTicks(run.seconds)))
    showMap()
  }
  return (
    <button className="row" disabled={!run} onClick={jump}>
      {children}
      <span className="dim time">{t('analysis.seconds', { seconds: toSeconds(tick) })}</span>
    </button>
  )
}

const Verdict = ({ passed }: { passed: boolean }): ReactElement =>
  passed ? (
    <Check size={16} className="good" aria-label={t('review.passed')} />
  ) : (
    <X size={16} className="error" aria-label={t('review.failed')} />
  )

function Mission({ viewer, sneak }: Props & { sneak: Sneak }): ReactElement {
  const details = [...sneakDetails(sneak), ...describeDifficulty(sneak)]
  const moments = momentsOf(sneak)
  const lastTried = sneak.legs.filter(({ found }) => found).length
  return (
    <section aria-label={t('review.mission')}>
      <h2>{t('review.mission')}</h2>
      <p>
        <strong className={sneak.found ? 'good' : sneak.legs.length > 0 ? 'error' : 'dim'}>
          {say(sneakHeadline(sneak))}
        </strong>
      </p>
      {details.length > 0 && <p>{say(inSentences(details))}</p>}
      {sneak.legs.length > 1 &&
        sneak.legs.map((leg, index) => (
          <div key={index} className="row">
            {index <= lastTried ? (
              <Verdict passed={leg.found} />
            ) : (
              <Minus size={16} className="dim" aria-label={t('review.notTried')} />
            )}
            <span className="text">
              {`${index + 1}. ${say(describeAim(leg.objective))}`}
              <small>{describeDifficulty(leg).map(say)}</small>
            </span>
            {leg.seconds !== null && (
              <span className="dim time">{t('analysis.seconds', { seconds: leg.seconds })}</span>
            )}
          </div>
        ))}
      {moments.length > 0 && <h3>{t('sneak.moments')}</h3>}
      {moments.map(({ at, text }, index) => (
        <Moment key={index} viewer={viewer} runKey="mission" tick={toTicks(at)}>
          <span className="text">{say(text)}</span>
        </Moment>
      ))}
    </section>
  )
}

function Tests({ viewer }: Props): ReactElement {
  const { results, level } = viewer.reviewed
  return (
    <section aria-label={t('review.tests')}>
      <h2>{t('review.tests')}</h2>
      {results.length === 0 && <p className="dim">{t('project.noTests')}</p>}
      {results
        .toSorted((a, b) => Number(a.passed) - Number(b.passed))
        .map(({ scenarioId, passed, expectations, playtest }) => (
          <details key={scenarioId} open={!passed}>
            <summary className="row">
              <Verdict passed={passed} />
              <span className="text">{level.scenarios.get(scenarioId)?.name || scenarioId}</span>
            </summary>
            {playtest && <p className="dim">{say(playtest.message)}</p>}
            {expectations.map((result) => (
              <Moment key={result.index} viewer={viewer} runKey={`scenario ${scenarioId}`} tick={result.tick}>
                <Verdict passed={result.passed} />
                <span className="text">{say(result.message)}</span>
              </Moment>
            ))}
          </details>
        ))}
    </section>
  )
}

function Problems({ viewer: { reviewed, session } }: Props): ReactElement {
  return (
    <section aria-label={t('tab.problems')}>
      <h2>{t('tab.problems')}</h2>
      {reviewed.problems.length === 0 && <p className="dim">{t('review.noProblems')}</p>}
      {reviewed.problems.map(({ severity, message, cell }, index) => {
        const reveal = (): void => {
          if (cell) session.viewport.reveal(centreOf(cell))
          showMap()
        }
        return (
          <button key={index} className="row" disabled={!cell} onClick={reveal}>
            {severity === 'error' ? (
              <CircleAlert size={16} className="error" />
            ) : (
              <TriangleAlert size={16} className="warning" />
            )}
            <span className="text">{say(message)}</span>
          </button>
        )
      })}
    </section>
  )
}

function CoverageFigures({ coverage }: { coverage: Coverage }): ReactElement {
  const { seconds, meanShare, openCells, blindCells, oneGuardCells } = coverage
  const [seen, blind, single] = [meanShare, blindCells / (openCells || 1), oneGuardCells / (openCells || 1)].map(
    (share) => Math.round(share * 100),
  )
  return (
    <section aria-label={t('analysis.section.coverage')}>
      <h2>{t('analysis.section.coverage')}</h2>
      <p>{say(message('review.coverage', { seconds, seen, blind, single }))}</p>
    </section>
  )
}

export function Findings({ viewer }: Props): ReactElement {
  const { analysis, fault } = viewer.reviewed
  return (
    <div className="findings">
      {fault && <p className="error">{say(fault)}</p>}
      {analysis && <Mission viewer={viewer} sneak={analysis.sneak} />}
      <Tests viewer={viewer} />
      <Problems viewer={viewer} />
      {analysis && <CoverageFigures coverage={analysis.coverage} />}
    </div>
  )
}
