import { updateProject } from '@shared/edit/project/moving'
import { EXPORT_TARGETS, targetName, type ExportTarget } from '@shared/formats/export/target-list'
import { useState, type ReactElement } from 'react'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { useLevel, useSession } from '../../ui/hooks'
import { Checkbox } from '../../ui/inputs'
import { Hint } from '../../ui/layout'
import { projectTargets } from './actions'

/** The project's targets, each with its folder. They are kept in the project, so that the whole team exports alike. */
export function ProjectExportDialog(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const chosen = projectTargets(level)
  const [isBusy, setBusy] = useState(false)
  const setFolder = (target: ExportTarget, folder: string | null): void => {
    const others = session.level.project?.shared.settings.exportTargets.filter((entry) => entry.target !== target) ?? []
    const exportTargets = folder === null ? others : [...others, { target, folder }]
    session.document.change('edit.exportTargets', (draft) => updateProject(draft, { exportTargets }))
  }
  const pickFolder = async (target: ExportTarget): Promise<void> => {
    const folder = await session.main.pickExportFolder()
    if (folder) setFolder(target, folder)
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
        const folder = chosen.find((entry) => entry.target === target)?.folder
        return (
          <div key={target} className="project-target">
            <Checkbox
              label={t(targetName(target))}
              value={folder !== undefined}
              onChange={(isWanted) => (isWanted ? void pickFolder(target) : setFolder(target, null))}
            />
            <span className="wrap dim">{folder}</span>
            {folder !== undefined && <Button label={t('common.choose')} onClick={() => void pickFolder(target)} />}
          </div>
        )
      })}
    </Dialog>
  )
}
