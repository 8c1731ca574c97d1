import type { ReactElement, ReactNode } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { showDialog, t } from '../session/stores/app'
import { Button } from './Button'

interface DialogProps {
  title: string
  /** The button that does what the dialog is for. Without one, the dialog only closes. */
  action?: { label: string; disabled?: boolean; run: () => void }
  size?: 'wide'
  children: ReactNode
}

export const closeDialog = (): void => showDialog(null)

export function Dialog({ title, action, size, children }: DialogProps): ReactElement {
  return (
    <ModalOverlay className="scrim" isOpen isDismissable={!action} onOpenChange={closeDialog}>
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
              <Button label={t(action ? 'answer.cancel' : 'answer.close')} onClick={closeDialog} />
              {action && <Button label={action.label} tone="primary" disabled={action.disabled} submits />}
            </footer>
          </form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}
