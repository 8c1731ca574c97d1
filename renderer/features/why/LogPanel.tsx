import { toSeconds } from '@shared/behavior/ticks'
import type { LogEntry } from '@shared/simulation/explain/types'
import { memo, useEffect, useRef, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { StateChip } from '../../panels/inspector/Outcome'
import { sayAll, t } from '../../session/language'
import { CommandButton } from '../../ui/CommandButton'
import { useCast, useSession } from '../../ui/hooks'
import { Checkbox, optionsOf, Select } from '../../ui/inputs'
import { Empty, Hint, moveThroughEntries } from '../../ui/layout'
import { goToEntry } from './actions'
import { focusedNpc, selectNpc } from '../../session/cast'

interface RowProps {
  entry: LogEntry
  when: 'past' | 'now' | 'ahead'
  isNamed: boolean
}

const ownerOf = ({ player }: LogEntry): string =>
  player === undefined ? t('menu.level') : player === 1 ? t('knows.player') : t('knows.numbered', { number: player })

const Row = memo(
  ({ entry, when, isNamed }: RowProps) => {
    const [session, npcs, { tick, npcId, kind, state, sentences }] = [useSession(), useCast(), entry]
    return (
      <button className={`entry ${when}`} aria-pressed={when === 'now'} onClick={() => goToEntry(session, entry)}>
        <time>
          {toSeconds(tick).toFixed(2)} {t('unit.seconds')}
        </time>
        {isNamed && <span className="who">{npcId === null ? ownerOf(entry) : npcs.get(npcId)?.name}</span>}
        <span className="kind">
          {state && <StateChip {...state} />}
          {kind === 'brokeOff' && <span className="count warn">{t('log.broke')}</span>}
          {kind === 'setback' && <span className="count warn">{t('log.setback')}</span>}
        </span>
        <span className="wrap">{sayAll(sentences)}</span>
      </button>
    )
  },
  // Each page from the worker is a fresh copy, and most of its rows are as they were.
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
)

function Entries({ isNamed }: { isNamed: boolean }): ReactElement {
  const session = useSession()
  const log = useStore(session.live, (live) => live.log)
  const newest = useStore(
    session.live,
    ({ frame }) => log?.entries.findLast(({ tick }) => tick <= (frame?.tick ?? 0))?.tick,
  )
  const list = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const rows = list.current?.querySelectorAll('.now') ?? []
    if (!list.current?.contains(document.activeElement)) rows[rows.length - 1]?.scrollIntoView({ block: 'nearest' })
  }, [newest, isNamed])
  if (!log)
    return (
      <Empty>
        {t('log.empty')}
        <CommandButton id="play" tone="primary" />
      </Empty>
    )
  const whenOf = ({ tick }: LogEntry): RowProps['when'] =>
    tick === newest ? 'now' : tick > (newest ?? -1) ? 'ahead' : 'past'
  return (
    <div ref={list} className="scroll log" role="group" aria-label={t('log.entries')} onKeyDown={moveThroughEntries}>
      {log.earlier > 0 && <Hint>{t('log.earlier', { count: log.earlier })}</Hint>}
      {log.entries.map((entry, index) => (
        <Row key={log.earlier + index} entry={entry} when={whenOf(entry)} isNamed={isNamed} />
      ))}
      {log.later > 0 && <Hint>{t('log.later', { count: log.later })}</Hint>}
    </div>
  )
}

export function LogPanel(): ReactElement {
  const session = useSession()
  const npcs = useCast()
  const logsEveryone = useStore(session.live, (live) => live.logsEveryone)
  const logsLevel = useStore(session.live, (live) => live.logsLevel)
  const selectedId = useStore(session.selection, () => focusedNpc(session)?.id ?? null)
  const npcId = logsEveryone ? null : selectedId
  const choose = (id: string | null): void => {
    session.live.setState({ logsEveryone: id === null })
    if (id !== null) selectNpc(session, id)
  }
  return (
    <div className="dock-panel" data-focus="reading">
      <div className="dock-tools">
        <Select<string | null>
          label={t('log.whose')}
          value={npcId}
          options={[[null, t('log.everyone')], ...optionsOf(npcs.values())]}
          onChange={choose}
        />
        <CommandButton id="previousDecision" tone="plain" />
        <CommandButton id="nextDecision" tone="plain" />
        <Checkbox
          label={t('log.withLevel')}
          value={logsLevel}
          onChange={(value) => session.live.setState({ logsLevel: value })}
        />
      </div>
      <Entries isNamed={npcId === null} />
    </div>
  )
}
