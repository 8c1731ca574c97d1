import { takeCostLayers } from '@shared/edit/definitions'
import type { Imported } from '@shared/formats/import/build'
import type { ImportOptions } from '@shared/formats/import/options'
import { choicesBeyond } from '@shared/formats/import/project-rules'
import type { ImportReport } from '@shared/formats/import/report'
import { toggleWallAt } from '@shared/formats/import/rules/editing'
import type { Point } from '@shared/grid/cell'
import { gridOf, inOrder, type Level } from '@shared/model/level'
import { useDeferredValue, useEffect, useMemo, useRef, useState, type MouseEvent, type ReactElement } from 'react'
import { say, t } from '../../session/language'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { useSession } from '../../ui/hooks'
import { Checkbox, NumberInput, Select } from '../../ui/inputs'
import { Hint, Row, Section } from '../../ui/layout'
import type { DrawableArt } from '../art/decoding'
import { importGame } from './actions'
import { Doubts } from './Doubts'
import { GameCheck } from './GameCheck'
import { LayerChoice } from './LayerChoice'
import { drawImportPreview, previewView } from './preview'
import { firstOptions, read, tryBuild, type Reading } from './reading'
import { RuleList } from './RuleList'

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

function Report({ report, isWhole }: { report: ImportReport; isWhole: boolean }): ReactElement {
  const parts = { ...report, leftOut: report.leftOut.filter(({ key }) => !isWhole || key !== 'import.otherLevels') }
  return (
    <>
      {report.warnings.map((warning, index) => (
        <p key={index} className="summary warn">
          {say(warning)}
        </p>
      ))}
      <div className="columns">
        {(['taken', 'leftOut'] as const).map((part) => (
          <Section key={part} title={t(`importDialog.${part}`)}>
            {parts[part].length === 0 && <Hint>{t('common.none')}</Hint>}
            {parts[part].map((line, index) => (
              <p key={index}>{say(line)}</p>
            ))}
          </Section>
        ))}
      </div>
    </>
  )
}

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
  const project = session.level.project?.shared
  const [wantsProject, setWantsProject] = useState(true)
  const [isWhole, setIsWhole] = useState(reading.source.isOfCollection === true)
  const [isBusy, setIsBusy] = useState(false)
  const known = wantsProject ? project : undefined
  const source = useMemo(() => ({ ...reading.source, known }), [reading.source, known])
  const shown = useDeferredValue(useMemo(() => ({ ...reading, source }), [reading, source]))
  const { imported, failure } = useMemo(() => tryBuild(shown.source, shown.options), [shown])
  const beyond = useMemo(() => choicesBeyond(source, reading.options), [source, reading.options])
  // A change starts from the guess that is on show, which must not shift under the designer's hands.
  const guessed = reading.options.guessed ?? (shown.source === source ? imported?.options.guessed : null) ?? null
  const options = { ...reading.options, guessed }
  const choice = {
    source,
    art: reading.art,
    options,
    onChange: (options: ImportOptions) => onChange({ ...reading, options }),
  }
  const reread = (changes: Partial<ImportOptions>): void =>
    void read(session, { ...beyond, level: options.level, ...changes }).then((next) => next && onChange(next))
  const accept = async (): Promise<void> => {
    if (!isWhole) {
      session.app.closeDialog()
      return session.main.acceptImport(reading.options, known ? beyond : null)
    }
    setIsBusy(true)
    await importGame(session, beyond, known !== undefined)
    setIsBusy(false)
  }
  const count = source.levels.length
  const label = !isWhole
    ? t('importDialog.confirm')
    : t(known ? 'importDialog.addAll' : 'importDialog.makeProject', { count })
  return (
    <Dialog
      title={t('importDialog.title', { name: source.name })}
      size="wide"
      action={{ label, disabled: !imported || isBusy, run: () => void accept() }}
    >
      <div className="import">
        <div className="scroll">
          {count > 1 && (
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
          {(count > 1 || source.isOfCollection) && (
            <Checkbox label={t('importDialog.whole', { count })} value={isWhole} onChange={setIsWhole} />
          )}
          {isWhole && (
            <GameCheck
              options={beyond}
              intoOpenProject={known !== undefined}
              shown={source.level}
              onShow={(level) => reread({ level })}
            />
          )}
          {source.layers.toReversed().map((layer) => (
            <LayerChoice key={layer.key} {...choice} layer={layer} />
          ))}
          <RuleList {...choice} />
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
              onPick={(pixel) => choice.onChange(toggleWallAt(source, options, pixel))}
            />
          )}
          {imported && <AddToOpenLevel source={imported.level} />}
          <div className="scroll import-report">
            {imported && (
              <Doubts {...choice} source={shown.source} options={imported.options} doubts={imported.doubts} />
            )}
            {imported && <Report report={imported.report} isWhole={isWhole} />}
          </div>
          {isBusy && <progress />}
          {project && (
            <Checkbox
              label={t('importDialog.intoProject', { name: project.settings.name })}
              value={wantsProject}
              onChange={setWantsProject}
            />
          )}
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
    void read(session, firstOptions(session)).then(
      (first) => isOpen && (first ? setReading(first) : session.app.closeDialog()),
    )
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
