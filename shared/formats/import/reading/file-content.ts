import { decodeLooseText, decodeText } from '../../../model/file/decode'
import { parseJson } from '../../../model/file/text'
import { InputError } from '../../../text/input-error'

export type JsonObject = Record<string, unknown>

/** Anything but an object has no keys. */
export const asObject = (value: unknown): JsonObject => (typeof value === 'object' ? { ...value } : {})

function attempt<T>(read: () => T): T | InputError {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) return error
    throw error
  }
}

/** A file as the formats look at it. However many of them ask, it is decoded and parsed once. */
export class FileContent {
  /** In lower case, with no dot. */
  readonly extension: string
  private decoded?: string | InputError
  private parsed?: JsonObject | InputError

  constructor(
    name: string,
    readonly bytes: Uint8Array,
  ) {
    this.extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? ''
  }

  private decode(): string | InputError {
    return (this.decoded ??= attempt(() => decodeLooseText(this.bytes)))
  }

  private parse(): JsonObject | InputError {
    return (this.parsed ??= attempt(() => asObject(parseJson(decodeText(this.bytes)))))
  }

  /** For recognising a format: empty where the file is not text. */
  get text(): string {
    const text = this.decode()
    return text instanceof InputError ? '' : text
  }

  /** For recognising a format: empty where the file is not a JSON object. */
  get json(): JsonObject {
    const json = /^\s*\{/.test(this.text) ? this.parse() : {}
    return json instanceof InputError ? {} : json
  }

  /** For reading a format in which only ASCII matters. It throws what is wrong with the file. */
  readText(): string {
    const text = this.decode()
    if (text instanceof InputError) throw text
    if (text.trim() === '') throw new InputError('file.empty')
    return text
  }

  /** For reading a format. It throws what is wrong with the file. */
  readJson(): JsonObject {
    const json = this.parse()
    if (json instanceof InputError) throw json
    return json
  }
}
