import { MOST_LOUDNESS } from '@shared/protocol/analysis'
import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { analysisRequest, analysisStore } from './state'
import { makeLayer, makeNoiseLayer } from './actions'
import { t } from '../../session/stores/app'
import { cancelJob, jobStore } from '../../session/stores/jobs'
import { Button } from '../../ui/Button'
import { NumberInput } from '../../ui/inputs'

export function LayersSection(): ReactElement {
  const loudness = useStore(analysisStore, (state) => state.loudness)
  const share = useStore(jobStore, (jobs) => jobs['derived-layer'])
  const isBusy = share !== undefined
  return (
    <div className="scroll analysis-layers">
      <Button
        label={t('derived.coverage')}
        disabled={isBusy}
        onClick={() => void makeLayer({ from: 'coverage', ...analysisRequest() })}
      />
      <span>{t('derived.coverage.hint')}</span>
      <Button label={t('derived.walls')} disabled={isBusy} onClick={() => void makeLayer({ from: 'walls' })} />
      <span>{t('derived.walls.hint')}</span>
      <Button label={t('derived.noise')} disabled={isBusy} onClick={makeNoiseLayer} />
      <span className="cluster">
        {t('derived.noise.hint')}
        <span className="dim margin-label">{t('field.loudness')}</span>
        <NumberInput
          label={t('field.loudness')}
          value={loudness}
          min={1}
          max={MOST_LOUDNESS}
          onChange={(next) => analysisStore.setState({ loudness: next })}
        />
      </span>
      <span className="cluster">
        {isBusy && <progress value={share} aria-label={t('analysis.section.layers')} />}
        {isBusy && (
          <Button
            label={t('analysis.cancel')}
            icon={X}
            iconOnly
            tone="plain"
            onClick={() => cancelJob('derived-layer')}
          />
        )}
      </span>
      <span className="dim">{t('derived.hint')}</span>
    </div>
  )
}
