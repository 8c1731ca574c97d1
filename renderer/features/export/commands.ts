import { Upload } from 'lucide-react'
import type { Command } from '../../commands/command'
import { exportAgain } from './actions'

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
] as const satisfies Command[]
