import { tableOf } from '@shared/model/level'
import { comingsIn } from '@shared/model/scenario/cast'
import type { Npc } from '@shared/model/schema'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { shownScenario } from '../../session/cast'
import { t } from '../../session/language'
import { useLevel, useSession } from '../../ui/hooks'
import { ItemIcon } from '../../ui/ItemIcon'
import { Hint, Row } from '../../ui/layout'

/** An NPC that a game spawned cannot be edited, so this leads to what can. */
export function SpawnedFields({ npc }: { npc: Npc }): ReactElement {
  const [session, level] = [useSession(), useLevel()]
  const isPresent = useStore(session.live, ({ frame }) => frame?.npcs.some(({ id }) => id === npc.id))
  const links = [
    ['field.type', 'npcTypes', npc.typeId],
    ['field.treeId', 'trees', npc.treeId],
    ['field.routeId', 'patrolRoutes', npc.routeId],
  ] as const
  return (
    <>
      <Row label={t('field.name')}>
        <span className="still">{npc.name}</span>
      </Row>
      {links.map(([label, table, id]) => {
        const item = tableOf(level, table).get(id ?? '')
        return (
          item && (
            <Row key={table} label={t(label)}>
              <button className="entry" onClick={() => session.selection.selectItem(table, item.id)}>
                <ItemIcon table={table} id={item.id} />
                <span className="grow">{item.name}</span>
              </button>
            </Row>
          )
        )
      })}
      <Hint>{t('playtest.spawnedAt', { seconds: comingsIn(shownScenario(session)).spawns.get(npc.id)?.at ?? 0 })}</Hint>
      {!isPresent && <Hint>{t('playtest.absent')}</Hint>}
    </>
  )
}
