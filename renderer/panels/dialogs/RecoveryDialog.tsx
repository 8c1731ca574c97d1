import { useEffect, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { languageOf } from '../../session/stores/app'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { useSession } from '../../ui/hooks'
import { Hint } from '../../ui/layout'

export function RecoveryList(): ReactElement[] {
  const session = useSession()
  const { recoveries } = useStore(session.app, (state) => state.shelf)
  // Nothing can bring a discarded copy back, so it takes two clicks.
  const [doomed, setDoomed] = useState<string>()
  return recoveries.map(({ id, name, path, time }) => (
    <div className="recovery" key={id}>
      <div className="grow">
        <strong>{name}</strong>
        <div className="dim grow" title={path ?? undefined}>
          {new Date(time).toLocaleString(languageOf(session.app.state))} · {path ?? t('recovery.neverSaved')}
        </div>
      </div>
      <Button
        label={t(id === doomed ? 'recovery.discardSure' : 'recovery.discard')}
        onClick={() => (id === doomed ? void session.main.discard(id) : setDoomed(id))}
      />
      <Button label={t('recovery.restore')} tone="primary" onClick={() => void session.main.restore(id)} />
    </div>
  ))
}

export function RecoveryDialog(): ReactElement {
  const session = useSession()
  const isDone = useStore(session.app, ({ shelf }) => shelf.recoveries.length === 0)
  useEffect(() => (isDone ? session.app.closeDialog() : undefined), [session, isDone])
  return (
    <Dialog title={t('recovery.title')}>
      <Hint>{t('recovery.hint')}</Hint>
      <RecoveryList />
    </Dialog>
  )
}
