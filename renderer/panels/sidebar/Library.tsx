import { type Item, type TableName } from '@shared/model/level'
import { TREE_TEMPLATES } from '@shared/model/trees/templates'
import { Plus } from 'lucide-react'
import type { ReactElement } from 'react'
import { ENCOUNTER_ITEMS } from '../../commands/menus'
import { addTree, templateName } from '../../editing/adding'
import { t } from '../../session/language'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel, useSession } from '../../ui/hooks'
import { moveThroughEntries, Section } from '../../ui/layout'
import { Choice, CommandItems, MenuButton } from '../../ui/Menu'
import { Entry } from './Entry'
import { inListOrder } from '../../session/names'

export function AddTreeMenu(): ReactElement {
  const session = useSession()
  return (
    <MenuButton label={t('treeEditor.new')} icon={Plus} iconOnly>
      {TREE_TEMPLATES.map((template) => (
        <Choice
          key={template.id}
          label={t('treeEditor.fromTemplate', { name: templateName(template) })}
          onChoose={() => {
            addTree(session, template)
            session.app.showTree()
          }}
        />
      ))}
    </MenuButton>
  )
}

export function Library(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const entries = (table: TableName): ReactElement[] =>
    inListOrder<Item>(level[table].values()).map((item) => (
      <Entry key={item.id} table={table} item={item} onClick={() => session.selection.selectItem(table, item.id)} />
    ))
  return (
    <div className="scroll" onKeyDown={moveThroughEntries}>
      <Section title={t('table.profiles')} actions={<CommandButton id="addProfile" tone="plain" />}>
        {entries('profiles')}
      </Section>
      <Section title={t('table.npcTypes')} actions={<CommandButton id="addNpcType" tone="plain" />}>
        {entries('npcTypes')}
      </Section>
      <Section title={t('table.trees')} actions={<AddTreeMenu />}>
        {entries('trees')}
      </Section>
      {(['propTypes', 'variables', 'ownNodes', 'placeChoices'] as const).map(
        (table) =>
          level[table].size > 0 && (
            <Section key={table} title={t(`table.${table}`)}>
              {entries(table)}
            </Section>
          ),
      )}
      <div className="buttons">
        <MenuButton label={t('library.add')} icon={Plus}>
          <CommandItems ids={ENCOUNTER_ITEMS} />
        </MenuButton>
        <CommandButton id="take" />
      </div>
    </div>
  )
}
