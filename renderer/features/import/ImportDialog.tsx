import { takeCostLayers } from '@shared/edit/definitions'
import { buildLevel, type Imported } from '@shared/formats/import/building/build'
import {
  guessOptions,
  parseImportOptions,
  ruleOf,
  toggleWallAt,
  withRule,
  type ImportOptions,
} from '@shared/formats/import/options'
import { optionsOfProject, rulesAfter } from '@shared/formats/import/project-rules'
import type { ImportReport } from '@shared/formats/import/report'
import type { ReadChoices, Source } from '@shared/formats/import/source'
import type { Point } from '@shared/grid/cell'
import { gridOf, inOrder, type Level } from '@shared/model/level'
import { describeError } from '@shared/text/input-error'
import type { Message } from '@shared/text/message'
import { useDeferredValue, useEffect, useMemo, useRef, useState, type MouseEvent, type ReactElement } from 'react'
import { say, t } from '../../session/language'
import type { Session } from '../../session/session'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { useSession } from '../../ui/hooks'
import { Checkbox, NumberInput, Select } from '../../ui/inputs'
import { Hint, Row, Section } from '../../ui/layout'
import { decodeArt, type DrawableArt } from '../art/decoding'
import { LayerChoice } from './LayerChoice'
import { drawImportPreview, previewView } from './preview'

interface Reading {
  source: Source
  art: DrawableArt | null
  options: ImportOptions
}

/** Rules that cannot be read are said to be so, and the import goes on without them. */
function firstOptions({ level, app }: Session): ImportOptions {
  try {
    if (level.project) return optionsOfProject(level.project.shared)
  } catch (error) {
    app.notify('warning', describeError(error))
  }
  return parseImportOptions({})
}

/** Undefined, after a notice, if the file cannot be read. */
async function read(
  session: Session,
  choices: ReadChoices,
  earlier = firstOptions(session),
): Promise<Reading | undefined> {
  const source = await session.main.readImport(choices)
  if (!source) return undefined
  return {
    source,
    art: await decodeArt(source),
    options: guessOptions(source, { ...earlier, pixelsPerCell: choices.pixelsPerCell ?? null }),
  }
}

function tryBuild({ source, options }: Reading): { imported?: Imported; failure?: Message } {
  try {
    return { imported: buildLevel(source, options) }
  } catch (error) {
    return { failure: describeError(error) }
  }
}

interface PreviewProps {
  imported: Imported
  art: DrawableArt | null
  /** Takes a pixel of the source. */
  onPick: (pixel: Point) => void
}

function Preview({ imported, art, onPick }: PreviewProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => void (canvas.current && drawImportPreview(canvas.current, imported, art)), [imported, art])
  const pick = ({ currentTarget, nativeEvent: { offsetX, offsetY } }: MouseEvent<HTMLCanvasElement>): void => {
    const [{ x, y, scale }, { cell }] = [previewView(currentTarget, imported.level), imported.placement]
    onPick({ x: ((offsetX - x) / scale) * cell.width, y: ((offsetY - y) / scale) * cell.height })
  }
  return (
    <>
      <canvas
        ref={canvas}
        className="import-preview"
        role="img"
        aria-label={t('importDialog.preview')}
        onClick={pick}
      />
      <Hint>{t('importDialog.clickHint')}</Hint>
    </>
  )
}

const Report = ({ report }: { report: ImportReport }): ReactElement => (
  <div className="scroll import-report">
    {report.warnings.map((warning, index) => (
      <p key={index} className="summary warn">
        {say(warning)}
      </p>
    ))}
    <div className="columns">
      {(['taken', 'leftOut'] as const).map((part) => (
        <Section key={part} title={t(`importDialog.${part}`)}>
          {report[part].length === 0 && <Hint>{t('common.none')}</Hint>}
          {report[part].map((line, index) => (
            <p key={index}>{say(line)}</p>
          ))}
        </Section>
      ))}
    </div>
  </div>
)

/** A light map or a danger map usually belongs to a level that already exists. */
function AddToOpenLevel({ source }: { source: Level }): ReactElement | null {
  const session = useSession()
  const { file, level } = session.document.state
  const layers = inOrder(source.layers).filter(({ id }) => gridOf(source, id).some((value) => value > 0))
  if (!file || layers.length === 0) return null
  const add = (): void =>
    void (
      session.document.change('edit.add', (draft) => takeCostLayers(draft, source, layers)) && session.app.closeDialog()
    )
  const isSameSize = source.width === level.width && source.height === level.height
  return (
    <div className="cluster buttons">
      <Button label={t('importDialog.addLayers', { name: file.name })} onClick={add} />
      {!isSameSize && <Hint>{t('importDialog.otherSize', { width: source.width, height: source.height })}</Hint>}
    </div>
  )
}

function Choices({ reading, onChange }: { reading: Reading; onChange: (reading: Reading) => void }): ReactElement {
  const session = useSession()
  const { source, options, art } = reading
  const project = session.level.project?.shared
  const [joinsProject, setJoinsProject] = useState(true)
  const shown = useDeferredValue(reading)
  const { imported, failure } = useMemo(() => tryBuild(shown), [shown])
  const reread = (choices: ReadChoices): void =>
    void read(session, { level: options.level, pixelsPerCell: options.pixelsPerCell, ...choices }, options).then(
      (next) => next && onChange(next),
    )
  const accept = (): void => {
    session.app.closeDialog()
    void session.main.acceptImport(options, project && joinsProject ? rulesAfter(project, source, options) : null)
  }
  return (
    <Dialog
      title={t('importDialog.title', { name: source.name })}
      size="wide"
      action={{ label: t('importDialog.confirm'), disabled: !imported, run: accept }}
    >
      <div className="import">
        <div className="scroll">
          {source.levels.length > 1 && (
            <Row label={t('menu.level')}>
              <Select
                label={t('menu.level')}
                value={source.level}
                options={source.levels.map((name) => [name, name])}
                onChange={(level) => reread({ level })}
              />
            </Row>
          )}
          {source.format.hasPixels && (
            <Row label={t('field.pixelsPerCell')}>
              <NumberInput
                label={t('field.pixelsPerCell')}
                value={options.pixelsPerCell}
                placeholder={String(imported?.placement.cell.width ?? '')}
                min={1}
                max={4096}
                whole
                onChange={(pixelsPerCell) => reread({ pixelsPerCell })}
                onClear={() => reread({ pixelsPerCell: null })}
              />
            </Row>
          )}
          {source.layers.toReversed().map((layer) => (
            <LayerChoice
              key={layer.key}
              {...{ source, art, layer }}
              rule={ruleOf(options, layer)}
              onChange={(changes) => onChange({ ...reading, options: withRule(options, [layer], changes) })}
            />
          ))}
        </div>
        <div className="column">
          {failure && (
            <p className="summary bad" role="alert">
              {say(failure)}
            </p>
          )}
          {imported && (
            <Preview
              imported={imported}
              art={shown.art}
              onPick={(pixel) => onChange({ ...reading, options: toggleWallAt(source, options, pixel) })}
            />
          )}
          {project && (
            <Checkbox
              label={t('importDialog.intoProject', { name: project.settings.name })}
              value={joinsProject}
              onChange={setJoinsProject}
            />
          )}
          {imported && <AddToOpenLevel source={imported.level} />}
          {imported && <Report report={imported.report} />}
        </div>
      </div>
    </Dialog>
  )
}

export function ImportDialog(): ReactElement {
  const session = useSession()
  const [reading, setReading] = useState<Reading>()
  useEffect(() => {
    let isOpen = true
    void read(session, {}).then((first) => isOpen && (first ? setReading(first) : session.app.closeDialog()))
    return () => void (isOpen = false)
  }, [session])
  return reading ? (
    <Choices reading={reading} onChange={setReading} />
  ) : (
    <Dialog title={t('importDialog.reading')}>
      <progress />
    </Dialog>
  )
}
