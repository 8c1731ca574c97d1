import { costColor } from '@shared/analysis/overlay/profile-views'
import { profileOf } from '@shared/model/level'
import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel, useSession } from '../../ui/hooks'
import { optionsOf, Select } from '../../ui/inputs'
import { Swatch } from '../../ui/layout'

const LEGEND_COSTS = [1, 3, 8, 30, 100, 255]

export function OverlayLegend(): ReactElement | null {
  const session = useSession()
  const level = useLevel()
  const overlay = useStore(session.live, (live) => live.overlay)
  const profile = profileOf(
    level,
    useStore(session.live, (live) => live.overlayProfileId),
  )
  if (overlay === 'none') return null
  return (
    <div className="legend" role="group" aria-label={t(`overlay.${overlay}`)}>
      <strong>{t(`overlay.${overlay}`)}</strong>
      <Select
        label={t('kind.profiles')}
        value={profile.id}
        options={optionsOf(level.profiles.values())}
        onChange={(overlayProfileId) => session.live.setState({ overlayProfileId })}
      />
      {overlay === 'reach' ? (
        <span className="dim">{t('overlay.reachHint')}</span>
      ) : (
        LEGEND_COSTS.map((cost) => (
          <span key={cost} className="cluster">
            <Swatch color={`rgb(${costColor(cost).join(' ')})`} />
            {cost}
          </span>
        ))
      )}
      <CommandButton id="saveOverlay" tone="plain" tipSide="top" />
      <Button
        label={t('answer.close')}
        icon={X}
        iconOnly
        tone="plain"
        onClick={() => session.live.setState({ overlay: 'none', overlayProfileId: null })}
      />
    </div>
  )
}
