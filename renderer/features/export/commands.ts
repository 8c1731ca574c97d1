import { Upload } from 'lucide-react'
import type { Command } from '../../commands/command'
import { isInProject } from '../project/actions'
import { exportAgain, exportProject } from './actions'

export const EXPORT_COMMANDS = [
  {
    id: 'export',
    label: 'command.export',
    keys: ['Mod+Shift+E'],
    icon: Upload,
    worksInFields: true,
    run: (session) => session.app.showDialog('export'),
  },
  { id: 'exportAgain', label: 'command.exportAgain', keys: ['Mod+E'], worksInFields: true, run: exportAgain },
  {
    id: 'exportProject',
    label: 'command.exportProject',
    keys: ['Mod+B'],
    worksInFields: true,
    enabled: isInProject,
    run: exportProject,
  },
  {
    id: 'projectTargets',
    label: 'command.projectTargets',
    enabled: isInProject,
    run: (session) => session.app.showDialog('projectExport'),
  },
] as const satisfies Command[]
