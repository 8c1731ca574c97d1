import { useEffect, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { appStore, languageOf, t } from '../../session/stores/app'
import { main } from '../../session/connection'
import { Button } from '../../ui/Button'
import { closeDialog, Dialog } from '../../ui/Dialog'
import { Hint } from '../../ui/layout'

export function RecoveryList(): ReactElement[] {
  const { recoveries } = useStore(appStore, (state) => state.shelf)
  // Nothing can bring a discarded copy back, so it takes two clicks.
  const [doomed, setDoomed] = useState<string>()
  return recoveries.map(({ id, name, path, time }) => (
    <div className="recovery" key={id}>
      <div className="grow">
        <strong>{name}</strong>
        <div className="dim grow" title={path ?? undefined}>
          {new Date(time).toLocaleString(languageOf(appStore.getState()))} · {path ?? t('recovery.neverSaved')}
        </div>
      </div>
      <Button
        label={t(id === doomed ? 'recovery.discardSure' : 'recovery.discard')}
        onClick={() => (id === doomed ? void main.discard(id) : setDoomed(id))}
      />
      <Button label={t('recovery.restore')} tone="primary" onClick={() => void main.restore(id)} />
    </div>
  ))
}

export function RecoveryDialog(): ReactElement {
  const isDone = useStore(appStore, ({ shelf }) => shelf.recoveries.length === 0)
  useEffect(() => (isDone ? closeDialog() : undefined), [isDone])
  return (
    <Dialog title={t('recovery.title')}>
      <Hint>{t('recovery.hint')}</Hint>
      <RecoveryList />
    </Dialog>
  )
}
