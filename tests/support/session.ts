import type { Recipe } from '@shared/edit/draft'
import { applyPatch } from '@shared/edit/patch'
import { centreOf, type Cell } from '@shared/grid/cell'
import { cloneLevel } from '@shared/model/level'
import { levelViewSchema } from '@shared/protocol/preferences'
import { vi, type Mock } from 'vitest'
import { commandById, runCommand, type CommandId } from '../../renderer/commands/table'
import type { Hosts, LiveWorker, MainProcess } from '../../renderer/session/hosts'
import { say } from '../../renderer/session/language'
import { createSession } from '../../renderer/session/session'
import { showDocument } from '../../renderer/session/start'
import type { PointerSample } from '../../renderer/session/stores/pointer'
import type { ToolName } from '../../renderer/session/stores/tools'
import { cancelGesture, movePointer, pressPointer, releasePointer } from '../../renderer/tools/pointer-input'
import { drawLevel, rowsOf } from './levels'

type Mocked<Api> = { [Name in keyof Api]: Api[Name] & Mock }

/** Takes any call, notes it, and answers undefined. */
function standIn<Api>(): Mocked<Api> {
  const calls: Record<string | symbol, Mock> = {}
  return new Proxy(calls, { get: (_, name) => (calls[name] ??= vi.fn(async () => undefined)) }) as Mocked<Api>
}

/** A session with a level open, a designer's hand on its pointer, and stand-ins for the other processes. */
export function openSession(rows: string[], recipe?: Recipe) {
  const [main, liveWorker] = [standIn<MainProcess>(), standIn<LiveWorker>()]
  let copied = ''
  const clipboard: Hosts['clipboard'] = {
    readText: async () => copied,
    writeText: async (text) => void (copied = text),
  }
  const session = createSession({ main, liveWorker, clipboard, onNextFrame: (callback) => callback() })

  const level = drawLevel(rows, recipe)
  let workingCopy = cloneLevel(level)
  main.revise.mockImplementation(({ patch }) => (workingCopy = applyPatch(workingCopy, structuredClone(patch)).level))
  session.viewport.resize({ width: 1280, height: 720 })
  const file = { name: 'level', path: null, savedState: 'opened', hasSharedEdits: false }
  showDocument(session, { level, revision: 0, state: 'opened', file, view: levelViewSchema.parse({}) })

  const keys = { shift: false, control: false }
  /** A cell stands for its middle, and may have fractions. */
  const sampleAt = (cell: Cell): PointerSample => {
    const [{ x, y, scale }, point] = [session.viewport.state, centreOf(cell)]
    return { pixel: { x: x + point.x * scale, y: y + point.y * scale }, ...keys }
  }
  /** Presses on the first cell and moves through the others, leaving the button down. */
  const hold = (first: Cell, ...others: Cell[]) => {
    pressPointer(session, sampleAt(first))
    for (const cell of others) movePointer(session, sampleAt(cell))
  }
  const drag = (...cells: [Cell, ...Cell[]]) => {
    hold(...cells)
    releasePointer(session, sampleAt(cells[cells.length - 1]))
  }

  return {
    session,
    main,
    liveWorker,
    hold,
    drag,
    click: (cell: Cell) => drag(cell),
    release: (cell: Cell) => releasePointer(session, sampleAt(cell)),
    escape: () => cancelGesture(session),
    withShift(act: () => void) {
      keys.shift = true
      act()
      keys.shift = false
    },
    use: (tool: ToolName) => session.tools.choose(tool),
    run: (id: CommandId) => runCommand(session, commandById[id]),
    rows: () => rowsOf(session.level),
    /** The level as the main process would save it, from the patches that it was sent. */
    workingCopy: () => workingCopy,
    notices: () => session.app.state.notices.map(({ message }) => say(message)),
  }
}
