import { translate } from '@shared/text/message'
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
import { appStore, t } from '../../session/stores/app'
import { shortcutOf } from '../../ui/CommandButton'
import { closeDialog, Dialog } from '../../ui/Dialog'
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
  const [query, setQuery] = useState('')
  const words = query.toLowerCase().split(/\s+/)
  const found = GROUPS.flatMap(([group, commands]) => commands.map((command) => ({ group, command }))).filter(
    ({ group, command }) => {
      // English names are found in any language, as tutorials use them.
      const english = typeof command.label === 'string' ? translate({ key: command.label }) : ''
      const text = `${labelOf(command)} ${english} ${t(`menu.${group}`)}`.toLowerCase()
      return command.id !== 'palette' && isEnabled(command) && words.every((word) => text.includes(word))
    },
  )
  return (
    <ModalOverlay className="scrim high" isOpen isDismissable onOpenChange={closeDialog}>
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
                  textValue={labelOf(command)}
                  onAction={() => closeAndRun(closeDialog, command)}
                >
                  <span className="palette-group dim">{t(`menu.${group}`)}</span>
                  <span className="grow">{labelOf(command)}</span>
                  {shortcutOf(command) && <kbd>{shortcutOf(command)}</kbd>}
                </MenuItem>
              ))}
            </Menu>
          </Autocomplete>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}

export const ShortcutsDialog = (): ReactElement => (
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
      {GROUPS.filter(([, commands]) => commands.some(shortcutOf)).map(([group, commands]) => (
        <Section key={group} title={t(`menu.${group}`)}>
          {commands.filter(shortcutOf).map((command) => (
            <p key={command.id}>
              <span className="grow">{labelOf(command)}</span>
              <kbd>{shortcutOf(command)}</kbd>
            </p>
          ))}
        </Section>
      ))}
    </div>
  </Dialog>
)

export const AboutDialog = (): ReactElement => (
  <Dialog title={`Picket ${appStore.getState().version}`}>
    <p>{t('welcome.tagline')}</p>
    <Hint>{t('about.licence')}</Hint>
  </Dialog>
)
