import { CircleAlert, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useSession } from '../../ui/hooks'
import { openProjectLevel } from './actions'
import { breakagesIn, type Breakage } from './state'

/** Past this many, one notice stands for all. */
const MOST_NOTICES = 3

/** Says which scenarios of other levels a change of the project has broken, for as long as they stay broken. */
export function BreakageNotices(): ReactElement {
  const session = useSession()
  const breakages = breakagesIn(useStore(session.project))
  const notice = (text: string, about: Breakage[], show: () => void): ReactElement => (
    <div key={about[0].level.file} className="notice error" role="alert">
      <CircleAlert size={16} aria-hidden />
      <p>{text}</p>
      <Button label={t('project.show')} onClick={show} />
      <Button
        label={t('notice.dismiss')}
        icon={X}
        iconOnly
        tone="plain"
        onClick={() => session.project.dismiss(about.map(({ level }) => level))}
      />
    </div>
  )
  if (breakages.length > MOST_NOTICES) {
    const count = breakages.flatMap(({ failures }) => failures).length
    return notice(t('project.breaksMany', { count, levels: breakages.length }), breakages, () =>
      session.app.showTab('project'),
    )
  }
  return (
    <>
      {breakages.map(({ level, failures }) =>
        notice(t('project.breaks', { count: failures.length, name: level.name }), [{ level, failures }], () =>
          openProjectLevel(session, level, failures[0]),
        ),
      )}
    </>
  )
}
