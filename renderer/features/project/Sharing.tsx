import type { Recipe } from '@shared/edit/draft'
import { copyToLevel, moveToLevel, moveToProject, takeFromProject } from '@shared/edit/project/moving'
import { tableOf, type Level, type TableName } from '@shared/model/level'
import { isLinked, isSharedTable, partIn, type Part } from '@shared/model/project/project'
import { isPainted } from '@shared/model/project/resolve'
import { allUses, keyOf } from '@shared/model/references'
import type { MessageKey } from '@shared/text/message'
import { ArrowLeftRight } from 'lucide-react'
import { useMemo, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { Dialog } from '../../ui/Dialog'
import { useLevel, useSession } from '../../ui/hooks'
import { Hint } from '../../ui/layout'
import { Choice, MenuButton } from '../../ui/Menu'
import { removeFromProject } from './actions'
import { othersUnread, othersUsing } from './state'

const MOST_NAMED = 6

function listOf(names: string[]): string {
  const shown = names.slice(0, MOST_NAMED).join(t('common.separator'))
  return names.length > MOST_NAMED ? t('sharing.andMore', { names: shown, count: names.length - MOST_NAMED }) : shown
}

/** The names of whatever in this level refers to the part. */
function usersOf(level: Level, part: Part): string[] {
  if (part.table === 'settings') return []
  const owners = allUses(level).flatMap(({ owner, target }) => (keyOf(target) === keyOf(part) ? owner : []))
  return [
    ...(isPainted(level, part.table, part.id) ? [t('sharing.cells')] : []),
    ...owners.map(({ table, id }) =>
      table === 'settings' ? t('sharing.settings') : (tableOf(level, table).get(id)?.name ?? id),
    ),
  ]
}

function WhereUsed({ part }: { part: Part }): ReactElement {
  const [level, project] = [useLevel(), useStore(useSession().project)]
  const { table, id } = part
  const users = useMemo(() => usersOf(level, { table, id } as Part), [level, table, id])
  const [others, unread] = isLinked(level, part) ? [othersUsing(project, part), othersUnread(project)] : [[], []]
  return (
    <>
      {table !== 'settings' && (
        <Hint>{users.length > 0 ? t('sharing.usedHere', { names: listOf(users) }) : t('sharing.unusedHere')}</Hint>
      )}
      {others.length > 0 && (
        <Hint>{t('sharing.usedIn', { count: others.length, names: listOf(others.map(({ name }) => name)) })}</Hint>
      )}
      {unread.length > 0 && <Hint>{t('sharing.unread', { count: unread.length })}</Hint>}
    </>
  )
}

/** Whose a definition is, where it is used, and the ways to move it. A level with no project has no need of it. */
export function Sharing({ part }: { part: Part }): ReactElement | null {
  const [session, level] = [useSession(), useLevel()]
  if (!level.project) return null
  const isShared = isLinked(level, part)
  const hides = !isShared && partIn(level.project.shared, part) !== null
  const run = (move: (part: Part) => Recipe): void => void session.document.change('edit.share', move(part))
  const choice = (label: MessageKey, onChoose: () => void): ReactElement => (
    <Choice label={t(label)} onChoose={onChoose} />
  )
  const whose = isShared ? 'shared' : hides ? 'hides' : 'own'
  return (
    <div className={`summary sharing ${whose}`} role="note" aria-label={t('tab.project')}>
      <div className="cluster">
        <span className="wrap">
          {t(part.table === 'settings' ? `sharing.settings.${isShared ? 'shared' : 'hides'}` : `sharing.${whose}`)}
        </span>
        <MenuButton label={t('sharing.move')} icon={ArrowLeftRight} iconOnly>
          {isShared && choice('sharing.copyToLevel', () => run(copyToLevel))}
          {isShared &&
            part.table !== 'settings' &&
            choice('sharing.moveToLevel', () => removeFromProject(session, part, () => run(moveToLevel)))}
          {!isShared && choice(hides ? 'sharing.replaceInProject' : 'sharing.moveToProject', () => run(moveToProject))}
          {hides && choice('sharing.takeFromProject', () => run(takeFromProject))}
        </MenuButton>
      </div>
      <WhereUsed part={part} />
    </div>
  )
}

/** In a list, marks a definition that the level does not share with its project. */
export function OwnMark({ table, id }: { table: TableName; id: string }): ReactElement | null {
  const isOwn = useStore(
    useSession().document,
    ({ level }) => level.project !== null && !isLinked(level, { table, id }),
  )
  return isOwn && isSharedTable(table) ? <span className="count">{t('sharing.ownMark')}</span> : null
}

export function RemovalDialog(): ReactElement | null {
  const [session, level] = [useSession(), useLevel()]
  const removal = useStore(session.project, (state) => state.removal)
  if (!removal || !level.project) return null
  const run = (): void => {
    session.app.closeDialog()
    removal.run()
  }
  const name = partIn(level.project.shared, removal.part)?.name ?? ''
  return (
    <Dialog title={t('removal.title', { name })} action={{ label: t('common.remove'), run }}>
      <p>{t('removal.detail')}</p>
      <WhereUsed part={removal.part} />
    </Dialog>
  )
}
