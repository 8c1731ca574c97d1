import { Download, ImageDown, RefreshCw, Upload } from 'lucide-react'
import { hasOverlayImage, saveOverlayImage } from '../analysis/state'
import { showDialog } from '../../session/stores/app'
import { refreshSource } from '../art/state'
import { main } from '../../session/connection'
import { currentLevel } from '../../session/stores/document'
import { exportAgain } from './actions'
import type { Command } from '../../commands/command'

export const EXCHANGE_COMMANDS = [
  {
    id: 'import',
    label: 'command.import',
    keys: ['Mod+I'],
    icon: Download,
    worksWithoutLevel: true,
    worksInFields: true,
    run: () => main.pickImport(),
  },
  {
    id: 'refresh',
    label: 'command.refresh',
    keys: ['Mod+R'],
    icon: RefreshCw,
    enabled: () => currentLevel().settings.source !== null,
    run: refreshSource,
  },
  {
    id: 'export',
    label: 'command.export',
    keys: ['Mod+Shift+E'],
    icon: Upload,
    worksInFields: true,
    run: () => showDialog('export'),
  },
  { id: 'exportAgain', label: 'command.exportAgain', keys: ['Mod+E'], worksInFields: true, run: exportAgain },
  { id: 'saveOverlay', label: 'command.saveOverlay', icon: ImageDown, enabled: hasOverlayImage, run: saveOverlayImage },
] as const satisfies Command[]
