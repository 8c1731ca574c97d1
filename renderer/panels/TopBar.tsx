import { TICKS_PER_SECOND } from '@shared/behavior/ticks'
import { Layers, Pause, Play } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { OVERLAY_ITEMS } from '../commands/menus'
import { TOOL_GROUPS } from '../commands/tools'
import { setSpeed, SPEEDS } from '../features/play/actions'
import { t } from '../session/language'
import { isUnsaved } from '../session/stores/document'
import { CommandButton } from '../ui/CommandButton'
import { useLevel, useSession } from '../ui/hooks'
import { optionsOf, Select } from '../ui/inputs'
import { CommandItems, MenuButton } from '../ui/Menu'

function Clock(): ReactElement {
  const session = useSession()
  const seconds = useStore(session.live, ({ playback, frame }) =>
    playback && frame ? (frame.tick / TICKS_PER_SECOND).toFixed(!playback.isPlaying && frame.tick % 2 ? 2 : 1) : null,
  )
  return (
    <span className="clock" role="timer" aria-label={t('play.time')}>
      {seconds === null ? t('play.atRest') : `${seconds} ${t('unit.seconds')}`}
    </span>
  )
}

function Transport(): ReactElement {
  const session = useSession()
  const { scenarios } = useLevel()
  const scenarioId = useStore(session.live, (live) => live.scenarioId)
  const speed = useStore(session.live, (live) => live.speed)
  return (
    <div className="cluster" role="group" aria-label={t('menu.play')}>
      <Select<string | null>
        label={t('kind.scenarios')}
        value={scenarioId}
        options={[[null, t('play.free')], ...optionsOf(scenarios.values())]}
        onChange={(id) => session.live.chooseScenario(id)}
      />
      <CommandButton id="reset" tone="plain" />
      <CommandButton
        id="play"
        icon={useStore(session.live, () => session.live.isPlaying) ? Pause : Play}
        iconOnly
        tone="primary"
      />
      <CommandButton id="step" tone="plain" />
      <Select
        label={t('play.speed')}
        value={speed}
        options={SPEEDS.map((value) => [value, `${value}×`])}
        onChange={(next) => setSpeed(session, next)}
      />
      <Clock />
    </div>
  )
}

/** “Lights out” is the level of the file `lights-out`, which then needs no showing. */
const isAlike = (a: string, b: string): boolean =>
  a.localeCompare(b, undefined, { sensitivity: 'base', ignorePunctuation: true }) === 0

export function TopBar(): ReactElement {
  const session = useSession()
  const fileName = useStore(session.document, ({ file }) => file?.name ?? '')
  const name = useLevel().settings.name || fileName
  return (
    <header className="top-bar">
      <div className="cluster">
        <h1>
          {name} {!isAlike(name, fileName) && <span className="dim">{fileName}</span>}
        </h1>
        {useStore(session.document, isUnsaved) && (
          <span className="unsaved" role="img" aria-label={t('level.unsaved')} />
        )}
        <CommandButton id="undo" tone="plain" />
        <CommandButton id="redo" tone="plain" />
      </div>
      <Transport />
      <div className="cluster end">
        <MenuButton label={t('overlay.title')} icon={Layers}>
          <CommandItems ids={OVERLAY_ITEMS} />
        </MenuButton>
        <CommandButton id="palette" tone="plain" />
        <CommandButton id="export" iconOnly={false} />
      </div>
    </header>
  )
}

export const ToolRail = (): ReactElement => (
  <nav className="tool-rail" aria-label={t('menu.tools')}>
    {TOOL_GROUPS.map((group) => (
      <div key={group[0].id}>
        {group.map(({ id }) => (
          <CommandButton key={id} id={id} tone="plain" tipSide="right" />
        ))}
      </div>
    ))}
  </nav>
)
