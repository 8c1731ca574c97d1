import { LIMITS } from '@shared/model/limits'
import { ImageDown, RefreshCw, X } from 'lucide-react'
import { useEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import {
  analysisOverlay,
  analysisRequest,
  analysisStore,
  cancelAnalysis,
  chooseAnalysis,
  openAnalysis,
  runAnalysis,
  saveAnalysisImage,
  SECTIONS,
} from './state'
import { say, t } from '../../session/stores/app'
import { jobStore } from '../../session/stores/jobs'
import { Button } from '../../ui/Button'
import { useDerived } from '../../ui/hooks'
import { NumberInput } from '../../ui/inputs'
import { Empty } from '../../ui/layout'
import { CoverageSection } from './CoverageSection'
import { CoverSection } from './CoverSection'
import { LayersSection } from './LayersSection'
import { Legend } from './Legend'
import { SneakSection } from './SneakSection'

function Status(): ReactElement {
  const share = useStore(jobStore, (jobs) => jobs.analysis)
  const isStale = useStore(analysisStore, (state) => state.isStale)
  const isRunning = share !== undefined
  return (
    <>
      <span className={isStale && !isRunning ? 'count warn' : 'dim'} role="status" aria-label={t('tab.analysis')}>
        {t(isRunning ? 'analysis.running' : isStale ? 'analysis.stale' : 'analysis.fresh')}
      </span>
      {isRunning && <progress value={share} aria-label={t('analysis.running')} />}
      {isRunning && <Button label={t('analysis.cancel')} icon={X} iconOnly tone="plain" onClick={cancelAnalysis} />}
      {isStale && !isRunning && (
        <Button label={t('analysis.run')} icon={RefreshCw} onClick={() => void runAnalysis()} />
      )}
    </>
  )
}

function Results(): ReactElement {
  const { section, analysis, isStale, failure } = useStore(analysisStore)
  const overlay = useStore(analysisStore, analysisOverlay)
  if (section === 'layers') return <LayersSection />
  if (!analysis) return <Empty>{failure ? <span role="alert">{say(failure)}</span> : t('analysis.empty')}</Empty>
  const legend = overlay && <Legend overlay={overlay} />
  return (
    <div className={`analysis-results ${isStale ? 'stale' : ''}`}>
      {section === 'coverage' && (
        <CoverageSection coverage={analysis.coverage}>
          {overlay && <strong>{say(overlay.title)}</strong>}
          {legend}
        </CoverageSection>
      )}
      {section === 'sneak' && <SneakSection sneak={analysis.sneak} />}
      {section === 'cover' && <CoverSection cover={analysis.cover} />}
      {section !== 'coverage' && legend}
    </div>
  )
}

export function AnalysisPanel(): ReactElement {
  useEffect(openAnalysis, [])
  const section = useStore(analysisStore, (state) => state.section)
  const canSave = useStore(analysisStore, (state) => !state.isStale && state.section !== 'layers')
  const seconds = useDerived(() => analysisRequest().seconds)
  return (
    <div className="dock-panel analysis">
      <div className="dock-tools">
        <span className="segments">
          {SECTIONS.map((each) => (
            <Button
              key={each}
              label={t(`analysis.section.${each}`)}
              pressed={each === section}
              onClick={() => analysisStore.setState({ section: each, focus: null })}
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
          onChange={(next) => chooseAnalysis({ seconds: next })}
          onClear={() => chooseAnalysis({ seconds: null })}
        />
        <span className="grow" />
        <Status />
        <Button
          label={t('command.saveOverlay')}
          icon={ImageDown}
          iconOnly
          disabled={!canSave}
          onClick={saveAnalysisImage}
        />
      </div>
      <Results />
    </div>
  )
}
