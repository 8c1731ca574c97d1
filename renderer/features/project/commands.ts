import { FolderPlus } from 'lucide-react'
import type { Command } from '../../commands/command'
import { gatherLevels, isInProject } from './actions'

export const PROJECT_COMMANDS = [
  {
    id: 'newProject',
    label: 'command.newProject',
    icon: FolderPlus,
    worksWithoutLevel: true,
    run: (session) => session.app.showDialog('newProject'),
  },
  {
    id: 'projectFromLevels',
    label: 'command.projectFromLevels',
    worksWithoutLevel: true,
    run: (session) => gatherLevels(session, false),
  },
  {
    id: 'newProjectLevel',
    label: 'command.newProjectLevel',
    enabled: isInProject,
    run: (session) => session.app.showDialog('newProjectLevel'),
  },
  {
    id: 'addLevelsToProject',
    label: 'command.addLevelsToProject',
    enabled: isInProject,
    run: (session) => gatherLevels(session, true),
  },
  {
    id: 'leaveProject',
    label: 'command.leaveProject',
    enabled: isInProject,
    run: (session) => session.main.leaveProject(),
  },
] as const satisfies Command[]
