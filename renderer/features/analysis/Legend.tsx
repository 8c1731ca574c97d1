import { cssOf, type Overlay } from '@shared/analysis/overlay/overlay'
import type { ReactElement } from 'react'
import { say } from '../../session/language'

export function Legend({ overlay: { title, ramp, keys } }: { overlay: Overlay }): ReactElement {
  return (
    <div className="analysis-legend" role="group" aria-label={say(title)}>
      {ramp && (
        <div className="ramp" style={{ backgroundImage: `linear-gradient(90deg, ${ramp.colors.map(cssOf).join()})` }}>
          {ramp.labels.map(({ at, label }) => (
            <span key={at} style={{ left: `${at * 100}%` }}>
              {say(label)}
            </span>
          ))}
        </div>
      )}
      {keys.map(({ shape, color, label }) => (
        <span key={label.key} className="cluster">
          <span className={`legend-key key-${shape}`} style={{ color: cssOf(color) }} />
          {say(label)}
        </span>
      ))}
    </div>
  )
}
