import { InputError } from '../../text/input-error'
import { decodeText } from './decode'
import { isRecord, type Json } from './migrations/migration'
import { parseJson } from './text'

const GRIDS_KEY = '"grids":'
const [QUOTE, BACKSLASH] = [...'"\\'].map((character) => character.charCodeAt(0))

/** All of a level's file that comes before its grids, as a document of its own whose `grids` is empty. */
export interface Heading {
  text: string
  json: Json
  /** The offset of the value of `grids`. */
  end: number
}

function offsetOfGrids(bytes: Uint8Array): number {
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== QUOTE || bytes[at - 1] === BACKSLASH) continue
    let length = 1
    while (length < GRIDS_KEY.length && bytes[at + length] === GRIDS_KEY.charCodeAt(length)) length++
    if (length === GRIDS_KEY.length) return at + length
  }
  return -1
}

/** Undefined unless it parses, which also proves that the key which was found is the file's own. */
export function headingOf(bytes: Uint8Array): Heading | undefined {
  const end = offsetOfGrids(bytes)
  if (end < 0) return undefined
  try {
    const text = `${decodeText(bytes.subarray(0, end))}{}}`
    const json = parseJson(text)
    return isRecord(json) ? { text, json, end } : undefined
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}
