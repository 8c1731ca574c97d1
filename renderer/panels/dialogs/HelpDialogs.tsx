import { translate } from '@shared/text/translate'
import { useState, type ReactElement } from 'react'
import {
  Autocomplete,
  Dialog as AriaDialog,
  Input,
  Menu,
  MenuItem,
  Modal,
  ModalOverlay,
  TextField,
} from 'react-aria-components'
import { isEnabled, labelOf, type Command } from '../../commands/command'
import { COMMAND_GROUPS, type CommandGroup } from '../../commands/table'
import { t } from '../../session/language'
import { shortcutOf } from '../../ui/CommandButton'
import { Dialog } from '../../ui/Dialog'
import { useSession } from '../../ui/hooks'
import { Empty, Hint, Section } from '../../ui/layout'
import { closeAndRun } from '../../ui/Menu'

const GROUPS = Object.entries(COMMAND_GROUPS) as [CommandGroup, readonly Command[]][]
const GESTURES = [
  'pan',
  'zoom',
  'line',
  'pick',
  'probe',
  'insert',
  'add',
  'steer',
  'gait',
  'treeWalk',
  'treeMove',
] as const

export function PaletteDialog(): ReactElement {
  const session = useSession()
  const [query, setQuery] = useState('')
  const words = query.toLowerCase().split(/\s+/)
  const found = GROUPS.flatMap(([group, commands]) => commands.map((command) => ({ group, command }))).filter(
    ({ group, command }) => {
      // English names are found in any language, as tutorials use them.
      const english = typeof command.label === 'string' ? translate({ key: command.label }) : ''
      const text = `${labelOf(session, command)} ${english} ${t(`menu.${group}`)}`.toLowerCase()
      return command.id !== 'palette' && isEnabled(session, command) && words.every((word) => text.includes(word))
    },
  )
  return (
    <ModalOverlay className="scrim high" isOpen isDismissable onOpenChange={() => session.app.closeDialog()}>
      <Modal className="modal">
        <AriaDialog className="palette" aria-label={t('command.palette')}>
          <Autocomplete inputValue={query} onInputChange={setQuery}>
            <TextField aria-label={t('palette.search')} autoFocus>
              <Input placeholder={t('palette.search')} />
            </TextField>
            <Menu
              className="menu"
              aria-label={t('command.palette')}
              renderEmptyState={() => <Empty>{t('palette.noMatch')}</Empty>}
            >
              {found.map(({ group, command }) => (
                <MenuItem
                  key={command.id}
                  id={command.id}
                  className="menu-item"
                  textValue={labelOf(session, command)}
                  onAction={() => closeAndRun(session, () => session.app.closeDialog(), command)}
                >
                  <span className="palette-group dim">{t(`menu.${group}`)}</span>
                  <span className="grow">{labelOf(session, command)}</span>
                  {shortcutOf(session, command) && <kbd>{shortcutOf(session, command)}</kbd>}
                </MenuItem>
              ))}
            </Menu>
          </Autocomplete>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}

const hasKeys = ({ keys = [] }: Command): boolean => keys.length > 0

export function ShortcutsDialog(): ReactElement {
  const session = useSession()
  return (
    <Dialog title={t('command.shortcuts')} size="wide">
      <div className="shortcuts" tabIndex={0}>
        <Section title={t('gesture.title')}>
          {GESTURES.map((name) => (
            <p key={name}>
              <span className="grow">{t(`gesture.${name}`)}</span>
              <kbd>{t(`gesture.${name}.keys`)}</kbd>
            </p>
          ))}
        </Section>
        {GROUPS.filter(([, commands]) => commands.some(hasKeys)).map(([group, commands]) => (
          <Section key={group} title={t(`menu.${group}`)}>
            {commands.filter(hasKeys).map((command) => (
              <p key={command.id}>
                <span className="grow">{labelOf(session, command)}</span>
                <kbd>{shortcutOf(session, command)}</kbd>
              </p>
            ))}
          </Section>
        ))}
      </div>
    </Dialog>
  )
}

export function AboutDialog(): ReactElement {
  const session = useSession()
  return (
    <Dialog title={`Picket ${session.app.state.version}`}>
      <p>{t('welcome.tagline')}</p>
      <Hint>{t('about.licence')}</Hint>
    </Dialog>
  )
}
