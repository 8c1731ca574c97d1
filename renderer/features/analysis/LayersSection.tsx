import { MOST_LOUDNESS } from '@shared/protocol/analysis'
import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useSession } from '../../ui/hooks'
import { NumberInput } from '../../ui/inputs'
import { makeLayer, makeNoiseLayer } from './actions'

export function LayersSection(): ReactElement {
  const session = useSession()
  const loudness = useStore(session.analysis, (state) => state.loudness)
  const share = useStore(session.jobs, (jobs) => jobs['derived-layer'])
  const isBusy = share !== undefined
  return (
    <div className="scroll analysis-layers">
      <Button
        label={t('derived.coverage')}
        disabled={isBusy}
        onClick={() => void makeLayer(session, { from: 'coverage', ...session.analysis.request() })}
      />
      <span>{t('derived.coverage.hint')}</span>
      <Button label={t('derived.walls')} disabled={isBusy} onClick={() => void makeLayer(session, { from: 'walls' })} />
      <span>{t('derived.walls.hint')}</span>
      <Button label={t('derived.noise')} disabled={isBusy} onClick={() => makeNoiseLayer(session)} />
      <span className="cluster">
        {t('derived.noise.hint')}
        <span className="dim margin-label">{t('field.loudness')}</span>
        <NumberInput
          label={t('field.loudness')}
          value={loudness}
          min={1}
          max={MOST_LOUDNESS}
          onChange={(next) => session.analysis.setState({ loudness: next })}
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
            onClick={() => session.jobs.cancel('derived-layer')}
          />
        )}
      </span>
      <span className="dim">{t('derived.hint')}</span>
    </div>
  )
}
