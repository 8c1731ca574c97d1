import type { Command } from '../../commands/command'
import { isInProject } from '../project/actions'
import { saveReview } from './actions'

export const REVIEW_COMMANDS = [
  { id: 'saveReview', label: 'command.saveReview', run: (session) => saveReview(session, false) },
  {
    id: 'saveProjectReview',
    label: 'command.saveProjectReview',
    enabled: isInProject,
    run: (session) => saveReview(session, true),
  },
] as const satisfies Command[]
