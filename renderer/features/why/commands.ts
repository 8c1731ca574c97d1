import { ChevronFirst, ChevronLast, CircleHelp, OctagonPause } from 'lucide-react'
import type { Command } from '../../commands/command'
import type { Session } from '../../session/session'
import { hasBreakpoint, stepToDecision, toggleBreakpoint, toggleWhy } from './actions'
import { focusedNpc } from '../../session/cast'

const hasNpc = (session: Session): boolean => focusedNpc(session) !== undefined

export const WHY_COMMANDS = [
  {
    id: 'why',
    label: 'command.why',
    keys: ['Shift+Y'],
    icon: CircleHelp,
    enabled: hasNpc,
    checked: (session) => hasNpc(session) && session.app.state.showsWhy && !session.selection.state.node,
    run: toggleWhy,
  },
  {
    id: 'previousDecision',
    label: 'command.previousDecision',
    keys: ['PageUp'],
    icon: ChevronFirst,
    enabled: (session) => hasNpc(session) && session.live.isInPlay,
    run: (session) => stepToDecision(session, -1),
  },
  {
    id: 'nextDecision',
    label: 'command.nextDecision',
    keys: ['PageDown'],
    icon: ChevronLast,
    enabled: hasNpc,
    run: (session) => stepToDecision(session, 1),
  },
  {
    id: 'breakpoint',
    label: 'command.breakpoint',
    keys: ['F9'],
    icon: OctagonPause,
    enabled: ({ selection }) => selection.state.node !== null,
    checked: (session) => session.selection.state.node !== null && hasBreakpoint(session, session.selection.state.node),
    run: (session) => session.selection.state.node && toggleBreakpoint(session, session.selection.state.node),
  },
  {
    id: 'clearBreakpoints',
    label: 'command.clearBreakpoints',
    enabled: ({ live }) => live.state.breakpoints.length > 0,
    run: ({ live }) => live.setState({ breakpoints: [] }),
  },
] as const satisfies Command[]
