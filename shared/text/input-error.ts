import { message, type Message, type MessageKey, type Params } from './message'
import { translate } from './translate'

/** A fault in what the user supplied. It is shown as a message, never as a stack trace. */
export class InputError extends Error {
  readonly detail: Message

  constructor(key: MessageKey, params?: Params) {
    super(translate(message(key, params)))
    this.detail = message(key, params)
  }
}

export function describeError(error: unknown): Message {
  if (error instanceof InputError) return error.detail
  return message('error.unexpected', { cause: error instanceof Error ? error.message : String(error) })
}

/** Runs a reader, and puts the file's name before any complaint that it has. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError('error.inFile', { file, cause: error.detail })
  }
}
