import { updateProject } from '@shared/edit/project/moving'
import { EXPORT_TARGETS, targetName, type ExportTarget, type FolderExport } from '@shared/formats/export/target-list'
import { Fragment, useState, type ReactElement } from 'react'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { useLevel, useSession } from '../../ui/hooks'
import { Checkbox } from '../../ui/inputs'
import { Hint } from '../../ui/layout'
import { projectTargets } from './actions'
import { OptionalParts } from './OptionalParts'

/** The project's targets, each with its folder. They are kept in the project, so that the whole team exports alike. */
export function ProjectExportDialog(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const chosen = projectTargets(level)
  const [isBusy, setBusy] = useState(false)
  const setTarget = (target: ExportTarget, changes: Partial<FolderExport> | null): void => {
    const all = session.level.project?.shared.settings.exportTargets ?? []
    const others = all.filter((entry) => entry.target !== target)
    const changed = { target, folder: '.', ...all.find((entry) => entry.target === target), ...changes }
    const exportTargets = changes ? [...others, changed] : others
    session.document.change('edit.exportTargets', (draft) => updateProject(draft, { exportTargets }))
  }
  const pickFolder = async (target: ExportTarget): Promise<void> => {
    const folder = await session.main.pickExportFolder()
    if (folder) setTarget(target, { folder })
  }
  const run = async (): Promise<void> => {
    setBusy(true)
    if (await session.main.exportProject()) session.app.closeDialog()
    setBusy(false)
  }
  const action = { label: t('exportDialog.title'), disabled: isBusy || chosen.length === 0, run: () => void run() }
  return (
    <Dialog title={t('projectExport.title')} action={action}>
      <Hint>{t('projectExport.hint')}</Hint>
      {EXPORT_TARGETS.map((target) => {
        const { folder, without } = chosen.find((entry) => entry.target === target) ?? {}
        return (
          <Fragment key={target}>
            <div className="project-target">
              <Checkbox
                label={t(targetName(target))}
                value={folder !== undefined}
                onChange={(isWanted) => (isWanted ? void pickFolder(target) : setTarget(target, null))}
              />
              <span className="wrap dim">{folder}</span>
              {folder !== undefined && <Button label={t('common.choose')} onClick={() => void pickFolder(target)} />}
            </div>
            {folder !== undefined && (
              <div className="project-target-parts">
                <OptionalParts
                  target={target}
                  without={without}
                  onChange={(parts) => setTarget(target, { without: parts })}
                />
              </div>
            )}
          </Fragment>
        )
      })}
    </Dialog>
  )
}
