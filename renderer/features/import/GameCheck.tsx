import type { ImportOptions } from '@shared/formats/import/options'
import type { GameEntry } from '@shared/protocol/exchange'
import { CircleAlert, TriangleAlert } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { say, t } from '../../session/language'
import { useSession } from '../../ui/hooks'
import { Hint } from '../../ui/layout'

const PAUSE_MS = 250

interface GameCheckProps {
  options: ImportOptions
  intoOpenProject: boolean
  shown: string
  onShow: (name: string) => void
}

/** Tries the choices on every map of the game, and lists those that want a look. */
export function GameCheck({ options, intoOpenProject, shown, onShow }: GameCheckProps): ReactElement {
  const session = useSession()
  const [checked, setChecked] = useState<{ options: ImportOptions; entries: GameEntry[] }>()
  useEffect(() => {
    let isCurrent = true
    const timer = setTimeout(async () => {
      const entries = await session.main.checkGame(options, intoOpenProject)
      if (entries && isCurrent) setChecked({ options, entries })
    }, PAUSE_MS)
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [session, options, intoOpenProject])
  const troubled = checked?.entries.filter(({ warnings }) => warnings.length > 0) ?? []
  const summary =
    troubled.length > 0 ? t('importDialog.toLookAt', { count: troubled.length }) : t('importDialog.allClear')
  return (
    <div
      className="import-game"
      role="group"
      aria-label={t('importDialog.maps')}
      aria-busy={checked?.options !== options}
    >
      <Hint>{checked ? summary : t('importDialog.checking')}</Hint>
      {troubled.map(({ name, status, warnings }) => (
        <button
          key={name}
          type="button"
          className="entry"
          aria-current={name === shown}
          title={say(warnings[0])}
          onClick={() => onShow(name)}
        >
          {status === 'failed' ? (
            <CircleAlert size={14} className="error" aria-hidden />
          ) : (
            <TriangleAlert size={14} className="warning" aria-hidden />
          )}
          <span className="grow">{name}</span>
          {status === 'failed' && <span className="dim">{t('importDialog.unreadable')}</span>}
        </button>
      ))}
    </div>
  )
}
