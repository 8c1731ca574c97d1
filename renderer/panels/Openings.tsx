import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../session/language'
import { useSession } from '../ui/hooks'

/** How far each large level is on its way to this window. */
export function Openings(): ReactElement | null {
  const openings = useStore(useSession().app, (state) => state.openings)
  if (openings.length === 0) return null
  return (
    <div className="openings">
      {openings.map(({ name, share }, index) => (
        <label key={index}>
          {t('app.opening', { name })}
          <progress value={share} />
        </label>
      ))}
    </div>
  )
}
