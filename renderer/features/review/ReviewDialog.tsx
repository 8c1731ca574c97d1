import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { Dialog } from '../../ui/Dialog'
import { useSession } from '../../ui/hooks'

export function ReviewDialog(): ReactElement {
  const share = useStore(useSession().jobs, (jobs) => jobs.review)
  return (
    <Dialog title={t('review.writing')} isWaiting>
      <p>{t('review.writingHint')}</p>
      <progress className="wide" value={share} aria-label={t('review.writing')} />
    </Dialog>
  )
}
