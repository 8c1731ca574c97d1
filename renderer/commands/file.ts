import { FileClock, FilePlus, FolderOpen, Save } from 'lucide-react'
import type { Command } from './command'

const anywhere = { worksWithoutLevel: true, worksInFields: true }

export const FILE_COMMANDS = [
  {
    id: 'new',
    label: 'command.new',
    keys: ['Mod+N'],
    icon: FilePlus,
    ...anywhere,
    run: (session) => session.app.showDialog('newLevel'),
  },
  {
    id: 'open',
    label: 'command.open',
    keys: ['Mod+O'],
    icon: FolderOpen,
    ...anywhere,
    run: (session) => session.main.open(),
  },
  {
    id: 'openPlaytest',
    label: 'command.openPlaytest',
    icon: FileClock,
    run: (session) => session.main.openPlaytest(),
  },
  {
    id: 'save',
    label: 'answer.save',
    keys: ['Mod+S'],
    icon: Save,
    worksInFields: true,
    run: (session) => session.main.save(),
  },
  {
    id: 'saveAs',
    label: 'answer.saveAs',
    keys: ['Mod+Shift+S'],
    worksInFields: true,
    run: (session) => session.main.saveAs(),
  },
  { id: 'close', label: 'command.close', keys: ['Mod+W'], ...anywhere, run: (session) => session.main.close() },
] as const satisfies Command[]
