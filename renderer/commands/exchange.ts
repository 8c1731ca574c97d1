import { Download, ImageDown, RefreshCw, Upload } from 'lucide-react'
import { hasOverlayImage, saveOverlayImage } from '../editor/analysis'
import { showDialog } from '../editor/app'
import { refreshSource } from '../editor/art'
import { main } from '../editor/connection'
import { currentLevel } from '../editor/document'
import { exportAgain } from '../editor/exporting'
import type { Command } from './command'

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
