import { z } from 'zod'
import type { EditorWindow } from './editor-window'
import type { Handlers } from './window-link'

/** For each call of an API: the shape that its arguments must have, and what it does. */
export type Service<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? { args: z.ZodType<Args>; run: (editor: EditorWindow, ...args: Args) => Result | Promise<Result> }
    : never
}

export interface AnyCall {
  args: z.ZodType<unknown[]>
  run: (editor: EditorWindow, ...args: unknown[]) => unknown
}

export const noArgs = z.tuple([])

export function handlersFor(editor: EditorWindow, calls: Record<string, AnyCall>): Handlers {
  return Object.fromEntries(
    Object.entries(calls).map(([name, { args, run }]) => [
      name,
      (...given: unknown[]) => editor.attempt(() => run(editor, ...args.parse(given))),
    ]),
  )
}
