import {
  EXPORT_TARGETS,
  targetHint,
  targetName,
  type ExportTarget,
  type OptionalPart,
} from '@shared/formats/export/target-list'
import { useEffect, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { useSession } from '../../ui/hooks'
import { Checkbox } from '../../ui/inputs'
import { Row } from '../../ui/layout'
import { ProblemRow } from '../problems/ProblemsPanel'
import { errorsAmong, exportTo } from './actions'
import { OptionalParts } from './OptionalParts'

const MOST_ERRORS_SHOWN = 20

export function ExportDialog(): ReactElement {
  const session = useSession()
  const errors = errorsAmong(useStore(session.live, (live) => live.problems))
  const [target, setTarget] = useState<ExportTarget>('generic')
  const [paths, setPaths] = useState<Partial<Record<ExportTarget, string>>>({})
  const [onSave, setOnSave] = useState(false)
  const [without, setWithout] = useState<OptionalPart[]>()
  const [isBusy, setBusy] = useState(true)
  useEffect(() => {
    void session.main.lastExport().then((last) => {
      setBusy(false)
      if (!last) return
      setTarget(last.target)
      setPaths({ [last.target]: last.path })
      setOnSave(last.onSave)
      setWithout(last.without)
    })
  }, [session])
  const pickPath = async (): Promise<boolean> => {
    const path = await session.main.pickExportPath(target)
    if (path) setPaths({ ...paths, [target]: path })
    return Boolean(path)
  }
  const run = async (): Promise<void> => {
    setBusy(true)
    if ((paths[target] || (await pickPath())) && (await exportTo(session, { target, without }, onSave)))
      session.app.closeDialog()
    setBusy(false)
  }
  const label = t(errors.length > 0 ? 'exportDialog.anyway' : 'exportDialog.title')
  return (
    <Dialog title={t('exportDialog.title')} action={{ label, disabled: isBusy, run: () => void run() }}>
      {errors.length > 0 && (
        <div className="summary bad export-errors" role="list">
          <strong>{t('exportDialog.errors', { count: errors.length })}</strong>
          {errors.slice(0, MOST_ERRORS_SHOWN).map((problem, index) => (
            <ProblemRow key={index} problem={problem} isStill />
          ))}
        </div>
      )}
      <div role="radiogroup" aria-label={t('exportDialog.target')}>
        {EXPORT_TARGETS.map((option) => (
          <label key={option} className="target">
            <input type="radio" name="target" checked={option === target} onChange={() => setTarget(option)} />
            <span>
              <strong>{t(targetName(option))}</strong>
              <br />
              <span className="dim">{t(targetHint(option))}</span>
            </span>
          </label>
        ))}
      </div>
      <Row label={t('exportDialog.place')}>
        <span className="wrap dim">{paths[target] ?? t('exportDialog.noPlace')}</span>
        <Button label={t('common.choose')} onClick={() => void pickPath()} />
      </Row>
      <OptionalParts target={target} without={without} onChange={setWithout} />
      <Checkbox label={t('exportDialog.onSave')} value={onSave} onChange={setOnSave} />
    </Dialog>
  )
}
