import { Download, RefreshCw } from 'lucide-react'
import type { Command } from '../../commands/command'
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
] as const satisfies Command[]
