import { Fragment, useLayoutEffect, type ComponentType, type ReactElement } from 'react'
import { I18nProvider } from 'react-aria-components'
import { useStore } from 'zustand'
import { ExportDialog } from '../features/export/ExportDialog'
import { ProjectExportDialog } from '../features/export/ProjectExportDialog'
import { ImportDialog } from '../features/import/ImportDialog'
import { GatherDialog } from '../features/project/GatherDialog'
import { RemovalDialog } from '../features/project/Sharing'
import { ReviewDialog } from '../features/review/ReviewDialog'
import { languageOf, themeOf, type DialogName } from '../session/stores/app'
import { useSession } from '../ui/hooks'
import { AboutDialog, PaletteDialog, ShortcutsDialog } from './dialogs/HelpDialogs'
import { RecoveryDialog } from './dialogs/RecoveryDialog'
import { NewLevelDialog, ResizeDialog } from './dialogs/SizeDialogs'
import { TakeDialog } from './dialogs/TakeDialog'
import { Notices } from './Notices'
import { Openings } from './Openings'
import { Welcome } from './Welcome'
import { Workspace } from './Workspace'

const DIALOGS: Record<DialogName, ComponentType> = {
  newLevel: NewLevelDialog,
  resize: ResizeDialog,
  take: TakeDialog,
  palette: PaletteDialog,
  shortcuts: ShortcutsDialog,
  recovery: RecoveryDialog,
  about: AboutDialog,
  import: ImportDialog,
  export: ExportDialog,
  review: ReviewDialog,
  projectExport: ProjectExportDialog,
  newProject: () => <NewLevelDialog call="newProject" />,
  newProjectLevel: () => <NewLevelDialog call="addProjectLevel" />,
  gather: GatherDialog,
  removal: RemovalDialog,
}

function OpenDialog(): ReactElement | null {
  const session = useSession()
  const name = useStore(session.app, (state) => state.dialog)
  const Dialog = name && DIALOGS[name]
  return Dialog && <Dialog />
}

export function App(): ReactElement {
  const session = useSession()
  const [language, theme] = [useStore(session.app, languageOf), useStore(session.app, themeOf)]
  const hasLevel = useStore(session.document, ({ file }) => file !== null)
  const isOpening = useStore(session.app, ({ openings }) => openings.length > 0)
  useLayoutEffect(() => {
    document.documentElement.lang = language
    document.documentElement.dataset.theme = theme
  }, [language, theme])
  return (
    <I18nProvider locale={language}>
      {/* Text is read as it is drawn, so a change of language draws everything afresh. */}
      <Fragment key={language}>
        {hasLevel ? <Workspace /> : !isOpening && <Welcome />}
        <Openings />
        <OpenDialog />
        <Notices />
      </Fragment>
    </I18nProvider>
  )
}
