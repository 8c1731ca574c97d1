import type { ReactElement, ReactNode } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { t } from '../session/language'
import { Button } from './Button'
import { useSession } from './hooks'

interface DialogProps {
  title: string
  /** The button that does what the dialog is for. Without one, the dialog only closes. */
  action?: { label: string; disabled?: boolean; run: () => void }
  /** It stands for work that is going on, which closing it cancels. */
  isWaiting?: boolean
  size?: 'wide'
  children: ReactNode
}

export function Dialog({ title, action, isWaiting, size, children }: DialogProps): ReactElement {
  const session = useSession()
  return (
    <ModalOverlay
      className="scrim"
      isOpen
      isDismissable={!action && !isWaiting}
      onOpenChange={() => session.app.closeDialog()}
    >
      <Modal className={`modal ${size ?? ''}`}>
        <AriaDialog className="dialog">
          <form
            onSubmit={(event) => {
              event.preventDefault()
              if (!action?.disabled) action?.run()
            }}
          >
            <Heading slot="title">{title}</Heading>
            <div className="dialog-body">{children}</div>
            <footer>
              <Button
                label={t(action || isWaiting ? 'answer.cancel' : 'answer.close')}
                onClick={() => session.app.closeDialog()}
              />
              {action && <Button label={action.label} tone="primary" disabled={action.disabled} submits />}
            </footer>
          </form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}
