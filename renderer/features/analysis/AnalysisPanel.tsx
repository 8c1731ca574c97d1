import { LIMITS } from '@shared/model/limits'
import { ImageDown, RefreshCw, X } from 'lucide-react'
import { useEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useDerived, useSession } from '../../ui/hooks'
import { NumberInput } from '../../ui/inputs'
import { Empty } from '../../ui/layout'
import { saveAnalysisImage } from '../overlays/saving'
import { CoverageSection } from './CoverageSection'
import { CoverSection } from './CoverSection'
import { LayersSection } from './LayersSection'
import { Legend } from './Legend'
import { ObjectivesSection } from './ObjectivesSection'
import { SneakSection } from './SneakSection'
import { SECTIONS } from './state'

function Status(): ReactElement {
  const session = useSession()
  const share = useStore(session.jobs, (jobs) => jobs.analysis)
  const isStale = useStore(session.analysis, (state) => state.isStale)
  const isRunning = share !== undefined
  return (
    <>
      <span className={isStale && !isRunning ? 'count warn' : 'dim'} role="status" aria-label={t('tab.analysis')}>
        {t(isRunning ? 'analysis.running' : isStale ? 'analysis.stale' : 'analysis.fresh')}
      </span>
      {isRunning && <progress value={share} aria-label={t('analysis.running')} />}
      {isRunning && (
        <Button label={t('analysis.cancel')} icon={X} iconOnly tone="plain" onClick={() => session.analysis.cancel()} />
      )}
      {isStale && !isRunning && (
        <Button label={t('analysis.run')} icon={RefreshCw} onClick={() => void session.analysis.run()} />
      )}
    </>
  )
}

function Results(): ReactElement {
  const session = useSession()
  const { section, analysis, isStale, failure } = useStore(session.analysis)
  const overlay = useStore(session.analysis, () => session.analysis.overlay())
  if (section === 'layers') return <LayersSection />
  const lacking = failure ? <span role="alert">{say(failure)}</span> : t('analysis.empty')
  // Objectives are the level's own, and are edited whether or not there are results.
  if (!analysis && section !== 'objectives') return <Empty>{lacking}</Empty>
  const legend = overlay && <Legend overlay={overlay} />
  return (
    <div className={`analysis-results ${isStale ? 'stale' : ''}`}>
      {analysis && section === 'coverage' && (
        <CoverageSection coverage={analysis.coverage}>
          {overlay && <strong>{say(overlay.title)}</strong>}
          {legend}
        </CoverageSection>
      )}
      {analysis && section === 'sneak' && <SneakSection sneak={analysis.sneak} />}
      {section === 'objectives' && <ObjectivesSection sneak={analysis?.sneak} lacking={lacking} />}
      {analysis && section === 'cover' && <CoverSection cover={analysis.cover} />}
      {section !== 'coverage' && legend}
    </div>
  )
}

export function AnalysisPanel(): ReactElement {
  const session = useSession()
  useEffect(() => session.analysis.open(), [session])
  const section = useStore(session.analysis, (state) => state.section)
  const canSave = useStore(session.analysis, (state) => !state.isStale && state.section !== 'layers')
  const seconds = useDerived(() => session.analysis.request().seconds)
  return (
    <div className="dock-panel analysis">
      <div className="dock-tools">
        <span className="segments">
          {SECTIONS.map((each) => (
            <Button
              key={each}
              label={t(`analysis.section.${each}`)}
              pressed={each === section}
              onClick={() => session.analysis.showSection(each)}
            />
          ))}
        </span>
        <span className="dim">{t('analysis.over')}</span>
        <NumberInput
          label={t('analysis.time')}
          value={seconds}
          min={0.05}
          max={LIMITS.seconds}
          unit={t('unit.seconds')}
          onChange={(next) => session.analysis.choose({ seconds: next })}
          onClear={() => session.analysis.choose({ seconds: null })}
        />
        <span className="grow" />
        <Status />
        <Button
          label={t('command.saveOverlay')}
          icon={ImageDown}
          iconOnly
          disabled={!canSave}
          onClick={() => saveAnalysisImage(session)}
        />
      </div>
      <Results />
    </div>
  )
}
