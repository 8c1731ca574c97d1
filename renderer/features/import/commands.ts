import { Download, RefreshCw } from 'lucide-react'
import type { Command } from '../../commands/command'
import { isInProject } from '../project/actions'
import { refreshSource } from './actions'

export const IMPORT_COMMANDS = [
  {
    id: 'import',
    label: 'command.import',
    keys: ['Mod+I'],
    icon: Download,
    worksWithoutLevel: true,
    worksInFields: true,
    run: (session) => session.main.pickImport(),
  },
  {
    id: 'refresh',
    label: 'command.refresh',
    keys: ['Mod+R'],
    icon: RefreshCw,
    enabled: (session) => session.level.settings.source !== null,
    run: refreshSource,
  },
  {
    id: 'importFolder',
    label: 'command.importFolder',
    worksWithoutLevel: true,
    run: (session) => session.main.pickImportFolder(),
  },
  {
    id: 'refreshProject',
    label: 'command.refreshProject',
    icon: RefreshCw,
    enabled: isInProject,
    run: (session) => session.main.refreshProject(),
  },
] as const satisfies Command[]
