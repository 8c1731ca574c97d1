import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { refreshSource } from '../features/import/actions'
import { BreakageNotices } from '../features/project/BreakageNotices'
import { say, t } from '../session/language'
import { Button } from '../ui/Button'
import { useSession } from '../ui/hooks'

export const TONE_ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert }

export function Notices(): ReactElement {
  const session = useSession()
  const notices = useStore(session.app, (state) => state.notices)
  return (
    <div className="notices" data-react-aria-top-layer>
      {notices.map((notice) => {
        const Icon = TONE_ICONS[notice.tone]
        return (
          <div
            key={JSON.stringify(notice)}
            className={`notice ${notice.tone}`}
            role={notice.tone === 'info' ? 'status' : 'alert'}
          >
            <Icon size={16} aria-hidden />
            <p>{say(notice.message)}</p>
            {notice.message.key === 'notice.sourceChanged' && (
              <Button label={t('notice.refresh')} onClick={() => void refreshSource(session)} />
            )}
            <Button
              label={t('notice.dismiss')}
              icon={X}
              iconOnly
              tone="plain"
              onClick={() => session.app.dismiss(notice)}
            />
          </div>
        )
      })}
      <BreakageNotices />
    </div>
  )
}
