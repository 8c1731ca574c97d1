import { updateProject } from '@shared/edit/project/moving'
import type { LevelSummary, ProjectLevel } from '@shared/protocol/project'
import { toSeconds } from '@shared/behavior/ticks'
import { Copy, FileOutput, X } from 'lucide-react'
import { memo, useEffect, useRef, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useSession } from '../../ui/hooks'
import { TextInput } from '../../ui/inputs'
import { Empty } from '../../ui/layout'
import { MarginMeter } from '../analysis/MarginMeter'
import { openProjectLevel } from './actions'

function Thumbnail({ width, height, pixels }: LevelSummary['thumbnail']): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(
    () => canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels), width), 0, 0),
    [pixels, width],
  )
  return <canvas ref={canvas} width={width} height={height} />
}

function Counts({ scenarios, failures, errors, warnings }: LevelSummary): ReactElement {
  const tone = failures.length > 0 ? 'bad' : scenarios > 0 ? 'fine' : ''
  const problems = errors + warnings
  return (
    <span className="counts">
      <span className={`count ${tone}`}>
        {scenarios > 0
          ? t('project.passing', { passed: scenarios - failures.length, total: scenarios })
          : t('project.noTests')}
      </span>
      {problems > 0 && (
        <span className={`count ${errors > 0 ? 'bad' : 'warn'}`}>{t('project.problems', { count: problems })}</span>
      )}
    </span>
  )
}

const LevelCard = memo(({ level, isOwn }: { level: ProjectLevel; isOwn: boolean }) => {
  const session = useSession()
  const { file, name, summary, fault, isStale, difficulty } = level
  return (
    <li className="level-card" aria-label={name} aria-busy={isStale}>
      <button className="entry" aria-current={isOwn} title={file} onClick={() => openProjectLevel(session, level)}>
        <span className="thumbnail">{summary && <Thumbnail {...summary.thumbnail} />}</span>
        <span className="column">
          <strong className="grow">{name}</strong>
          <span className={isStale ? 'stale' : ''}>
            {summary ? <Counts {...summary} /> : !fault && t('project.checking')}
          </span>
          {summary?.hasMission && difficulty && <MarginMeter difficulty={difficulty} />}
        </span>
      </button>
      <Button
        label={t('project.duplicate', { name })}
        icon={Copy}
        iconOnly
        tone="plain"
        onClick={() => void session.main.duplicateProjectLevel(file)}
      />
      {fault && <p className="hint error">{say(fault)}</p>}
      {summary?.failures.map((failure) => (
        <button
          key={failure.scenarioId}
          className="entry"
          title={say(failure.message)}
          onClick={() => openProjectLevel(session, level, failure)}
        >
          <X size={14} className="error" aria-hidden />
          <span className="grow">{failure.name}</span>
          <span className="dim">
            {toSeconds(failure.tick)} {t('unit.seconds')}
          </span>
        </button>
      ))}
    </li>
  )
})

export function FailingLevelCount(): ReactElement | null {
  const isFailing = ({ fault, summary }: ProjectLevel): boolean => fault !== null || Boolean(summary?.failures.length)
  const count = useStore(useSession().project, ({ levels }) => levels.filter(isFailing).length)
  return count > 0 ? <span className="count bad">{count}</span> : null
}

export function ProjectPanel(): ReactElement {
  const session = useSession()
  const name = useStore(session.document, ({ level }) => level.project?.shared.settings.name)
  const { levels, ownFile } = useStore(session.project)
  if (name === undefined)
    return (
      <Empty>
        {t('project.none')}
        <CommandButton id="projectFromLevels" tone="primary" />
        <CommandButton id="newProject" iconOnly={false} />
      </Empty>
    )
  const rename = (next: string): void =>
    void session.document.change('edit.change', (draft) => updateProject(draft, { name: next }))
  return (
    <div className="dock-panel project" data-focus="reading">
      <div className="dock-tools">
        <TextInput label={t('project.name')} value={name} onChange={rename} />
        <CommandButton id="newProjectLevel" />
        <CommandButton id="addLevelsToProject" />
        <span className="grow" />
        <CommandButton id="saveProjectReview" icon={FileOutput} iconOnly />
        <CommandButton id="refreshProject" iconOnly={false} />
        <CommandButton id="exportProject" />
      </div>
      <ul className="scroll level-cards">
        {levels.map((level) => (
          <LevelCard key={level.file} level={level} isOwn={level.file === ownFile} />
        ))}
      </ul>
    </div>
  )
}
