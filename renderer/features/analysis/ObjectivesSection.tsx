import type { Sneak } from '@shared/analysis/sneak/result'
import { describeLimit, describeMargin } from '@shared/analysis/sneak/wording'
import { LIMITS } from '@shared/model/limits'
import { OBJECTIVE_TYPES, OBJECTIVES, type Objective } from '@shared/model/objectives'
import { listed, markerOf } from '@shared/model/level'
import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import type { Session } from '../../session/session'
import { Button } from '../../ui/Button'
import { useLevel, useSession } from '../../ui/hooks'
import { optionsOf, Select, type Option } from '../../ui/inputs'
import { Choice, MenuButton } from '../../ui/Menu'
import { showSneakAt } from './actions'
import { SneakSummary } from './SneakSection'

const tableFor = (type: Objective['type']): (typeof OBJECTIVES)[typeof type]['fields']['targetId']['table'] =>
  OBJECTIVES[type].fields.targetId.table

/** What is selected, if it is of the kind. Otherwise the goal, or the first that no objective names yet. */
function likelyTarget({ level, selection }: Session, type: Objective['type']): string | undefined {
  const items = listed(level, tableFor(type))
  const isFree = ({ id }: { id: string }): boolean => !level.settings.objectives.some(({ targetId }) => targetId === id)
  const goal = type === 'reach' ? markerOf(level, 'goal') : undefined
  return (selection.sole(tableFor(type)) ?? goal ?? items.find(isFree) ?? items.at(0))?.id
}

const setObjectives = (session: Session, objectives: Objective[]): void =>
  void session.document.change('edit.change', (draft) => draft.updateSettings({ objectives }))

function AddObjective(): ReactElement {
  const session = useSession()
  const { objectives } = useLevel().settings
  useStore(session.selection)
  return (
    <MenuButton label={t('mission.add')} icon={Plus}>
      {OBJECTIVE_TYPES.map((type) => {
        const targetId = likelyTarget(session, type)
        return (
          <Choice
            key={type}
            label={t(`objective.${type}`)}
            disabled={!targetId || objectives.length >= LIMITS.objectives}
            onChoose={() => targetId && setObjectives(session, [...objectives, { type, targetId }])}
          />
        )
      })}
    </MenuButton>
  )
}

/** The level's objectives, to edit, each with what the analysis made of it. */
function Objectives({ sneak }: { sneak?: Sneak }): ReactElement | null {
  const [session, level] = [useSession(), useLevel()]
  const isStale = useStore(session.analysis, (state) => state.isStale)
  const { objectives } = level.settings
  if (objectives.length === 0) return null
  const legs = sneak?.legs ?? []
  const change = (next: Objective[]): void => setObjectives(session, next)
  const swap = (a: number, b: number): void => change(objectives.with(a, objectives[b]).with(b, objectives[a]))
  return (
    <table className="objectives" aria-label={t('mission.objectives')}>
      <thead>
        <tr>
          <th colSpan={2}>{t('mission.objectives')}</th>
          <th>{t('mission.doneAt')}</th>
          <th>{t('margin.title')}</th>
          <th colSpan={2}>{t('margin.setByTitle')}</th>
        </tr>
      </thead>
      <tbody>
        {objectives.map(({ type, targetId }, index) => {
          const leg = legs.at(index)?.objective.id === targetId ? legs[index] : undefined
          const { seconds = null, widestMargin = null, setBy = null } = leg ?? {}
          const items = optionsOf(listed(level, tableFor(type)))
          const missing: Option<string>[] = items.some(([id]) => id === targetId)
            ? []
            : [[targetId, t('reference.missing', { id: targetId })]]
          const isFailing = leg && !leg.found && legs.findIndex(({ found }) => !found) === index
          return (
            <tr key={index}>
              <td>{`${index + 1}. ${t(`objective.${type}`)}`}</td>
              <td>
                <Select<string>
                  label={t('mission.target', { number: index + 1 })}
                  value={targetId}
                  options={[...missing, ...items]}
                  onChange={(id) => change(objectives.with(index, { type, targetId: id }))}
                />
              </td>
              <td>
                {sneak && seconds !== null && (
                  <Button
                    label={t('analysis.seconds', { seconds })}
                    tone="plain"
                    disabled={isStale}
                    onClick={() => showSneakAt(session, sneak, seconds)}
                  />
                )}
                {isFailing && <span className="error">{t('mission.notDone')}</span>}
              </td>
              <td>{widestMargin !== null && say(describeMargin(widestMargin))}</td>
              <td className="dim limit" title={setBy ? say(describeLimit(setBy)) : undefined}>
                {setBy && say(describeLimit(setBy))}
              </td>
              <td>
                <Button
                  label={t('mission.earlier')}
                  icon={ArrowUp}
                  iconOnly
                  tone="plain"
                  disabled={index === 0}
                  onClick={() => swap(index, index - 1)}
                />
                <Button
                  label={t('mission.later')}
                  icon={ArrowDown}
                  iconOnly
                  tone="plain"
                  disabled={index === objectives.length - 1}
                  onClick={() => swap(index, index + 1)}
                />
                <Button
                  label={t('common.remove')}
                  icon={X}
                  iconOnly
                  tone="plain"
                  onClick={() => change(objectives.toSpliced(index, 1))}
                />
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

/** `lacking` says why there is no `sneak`. */
export function ObjectivesSection({ sneak, lacking }: { sneak?: Sneak; lacking: ReactNode }): ReactElement {
  const isEmpty = useLevel().settings.objectives.length === 0
  return (
    <div className="analysis-columns" data-focus="reading">
      <div className="scroll stack">
        <Objectives sneak={sneak} />
        {isEmpty && <p className="dim">{t('mission.hint')}</p>}
        <div className="cluster">
          <AddObjective />
        </div>
      </div>
      <div className="scroll side">{sneak ? <SneakSummary sneak={sneak} /> : <p className="dim">{lacking}</p>}</div>
    </div>
  )
}
