import { message, type Message } from '../../../text/message'

export type Json = Record<string, unknown>

/**
 * Changes a file's JSON, in place, into that of the next version. The JSON has not been validated: a migration passes
 * over whatever is malformed, and leaves the schema to name it. It reads no table of the model, since those move on.
 */
export type Migration = (file: Json, notices: Message[]) => void

export const isRecord = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The records among the values of a list or a record. */
export const recordsIn = (value: unknown): Json[] =>
  typeof value === 'object' && value !== null ? Object.values(value).filter(isRecord) : []

/** Frees a key that the next version gives a meaning. A user's own value under it stays, as `key_`. */
export function setAside(records: unknown[], key: string, notices: Message[]): void {
  const renames = new Set<string>()
  for (const record of records.filter(isRecord).filter((each) => Object.hasOwn(each, key))) {
    let renamed = key
    while (Object.hasOwn(record, renamed)) renamed += '_'
    record[renamed] = record[key]
    Reflect.deleteProperty(record, key)
    renames.add(renamed)
  }
  for (const renamed of renames) notices.push(message('file.keySetAside', { key, renamed }))
}
