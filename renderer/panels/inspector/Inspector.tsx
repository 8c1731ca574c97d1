import {
  forTables,
  isObjectTable,
  OBJECT_TABLES,
  tableOf,
  TABLES,
  type Item,
  type Level,
  type ObjectTable,
  type TableName,
} from '@shared/model/level'
import { isSharedTable } from '@shared/model/project/project'
import type { ComponentType, ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { SpawnedFields } from '../../features/playtests/SpawnedFields'
import { Sharing } from '../../features/project/Sharing'
import { selectedNode } from '../../features/trees/actions'
import { focusedNpc } from '../../session/cast'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import type { Selection } from '../../session/stores/selection'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel, useSession } from '../../ui/hooks'
import { TextInput } from '../../ui/inputs'
import { Hint, Row, Section } from '../../ui/layout'
import { LayerFields, ProfileFields, TerrainFields, TreeFields } from './DefinitionFields'
import { formFor, type InspectorProps } from './forms'
import { LevelFields } from './LevelFields'
import { NodeFields } from './NodeFields'
import { NpcFields, NpcTypeFields } from './NpcFields'
import { derivedFields } from './ObjectFields'
import { Outcome } from './Outcome'
import { ObjectProperties } from './ObjectProperties'
import { OwnNodeFields, PropFields, PropTypeFields, VariableFields } from './ReactionFields'
import { RouteFields } from './RouteFields'
import { ScenarioFields } from './ScenarioFields'
import { PlaceChoiceFields } from './PlaceChoiceFields'
import { shownName } from '../../session/names'
import { WhyPanel } from '../../features/why/WhyPanel'

type FormsFor<Tables extends TableName> = { [Table in Tables]: ComponentType<InspectorProps<Table>> }

const FIELDS: FormsFor<TableName> = {
  ...(forTables(OBJECT_TABLES, derivedFields) as FormsFor<ObjectTable>),
  // These need care, and are written by hand.
  terrains: TerrainFields,
  layers: LayerFields,
  profiles: ProfileFields,
  npcTypes: NpcTypeFields,
  propTypes: PropTypeFields,
  variables: VariableFields,
  ownNodes: OwnNodeFields,
  placeChoices: PlaceChoiceFields,
  trees: TreeFields,
  scenarios: ScenarioFields,
  npcs: NpcFields,
  props: PropFields,
  patrolRoutes: RouteFields,
}

function TableFields<Table extends TableName>({
  table,
  items,
  isAlone,
}: {
  table: Table
  items: Item<Table>[]
  isAlone: boolean
}): ReactElement {
  const session = useSession()
  const Fields: ComponentType<InspectorProps<Table>> = FIELDS[table]
  const form = formFor(session, table, items)
  if (!isAlone)
    return (
      <Section title={`${t(`table.${table as TableName}`)} (${items.length})`}>
        <Fields form={form} />
      </Section>
    )
  return (
    <>
      {isSharedTable(table) && <Sharing part={{ table, id: items[0].id }} />}
      <Row label={t('field.name')}>
        <TextInput
          label={t('field.name')}
          value={shownName(items[0])}
          onChange={(name) => form.update({ name } as Partial<Item<Table>>)}
        />
      </Row>
      <Fields form={form} />
    </>
  )
}

function SelectionFields({ level, selection: { items, cells } }: { level: Level; selection: Selection }): ReactElement {
  const session = useSession()
  const objects = session.selection.objects()
  return (
    <>
      {cells && <Hint>{t('inspector.cells', { width: cells.width, height: cells.height })}</Hint>}
      {TABLES.map((table) => {
        const chosen = items.flatMap((ref) => (ref.table === table && tableOf(level, table).get(ref.id)) || [])
        return (
          chosen.length > 0 && <TableFields key={table} table={table} items={chosen} isAlone={items.length === 1} />
        )
      })}
      {objects.length > 0 && <ObjectProperties objects={objects} />}
    </>
  )
}

function contentOf(session: Session, level: Level, selection: Selection): [title: string, fields: ReactNode] {
  const { items, cells } = selection
  const place = selectedNode(session)
  if (place) return [t('inspector.node'), <NodeFields place={place} />]
  const npc = focusedNpc(session)
  if (npc && session.app.state.showsWhy) return [npc.name, <WhyPanel />]
  const spawned = selection.spawnedId !== null && focusedNpc(session)
  if (spawned) return [t('playtest.spawnedNpc'), <SpawnedFields npc={spawned} />]
  if (items.length === 0 && !cells) return [t('menu.level'), <LevelFields />]
  return [
    items.length === 1 && !cells ? t(`kind.${items[0].table}`) : t('inspector.selection'),
    <SelectionFields level={level} selection={selection} />,
  ]
}

export function Inspector(): ReactElement {
  const session = useSession()
  const [level, selection] = [useLevel(), useStore(session.selection)]
  const { items, cells, node } = selection
  useStore(session.app, ({ showsWhy }) => showsWhy)
  const [title, fields] = contentOf(session, level, selection)
  const isDefinition = node === null && items.some(({ table }) => !isObjectTable(table))
  return (
    <aside className="panel inspector" aria-label={t('inspector.title')}>
      <header className="panel-header">
        <h2 className="grow">{title}</h2>
        {focusedNpc(session) && (
          <span className="why-button">
            <CommandButton id="why" iconOnly={false} />
          </span>
        )}
        {(items.length > 0 || cells || node) && (
          <>
            <CommandButton id="duplicate" tone="plain" />
            <CommandButton id={isDefinition ? 'deleteDefinition' : 'delete'} tone="plain" />
          </>
        )}
      </header>
      {/* The key keeps what was half typed for one item from showing in the next. */}
      <div className="scroll padded" key={node?.id ?? `${items[0]?.id} ${items.length}`}>
        {fields}
      </div>
      <Outcome />
    </aside>
  )
}
