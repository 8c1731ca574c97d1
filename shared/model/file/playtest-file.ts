import { z } from 'zod'
import { InputError } from '../../text/input-error'
import { LIMITS } from '../limits'
import { PLAYTEST_FORMAT, playtestSchema, type PlaytestFile } from '../scenario/playtest'
import { name, whole } from '../schema/parts'
import { parseJson, parseWith } from './text'

const { players, inputs, answers, ticks } = playtestSchema.shape

const fileSchema = z.object({
  level: name,
  seed: whole(0, 0xffffffff),
  ticks: ticks.unwrap(),
  hash: z.string().regex(/^[0-9a-f]{16}$/),
  players,
  inputs,
  answers,
})

/** A browser that has saved one before adds a number to the name: `run.picket-playtest (1).json`. */
export const PLAYTEST_ENDING = /\.picket-playtest[^./\\]*\.json$/i

export function readPlaytest(text: string): PlaytestFile {
  const value: Record<string, unknown> = Object(parseJson(text))
  const { format, formatVersion: version } = value
  if (format !== PLAYTEST_FORMAT.format) throw new InputError('playtest.notOne')
  if (typeof version === 'number' && version > PLAYTEST_FORMAT.formatVersion)
    throw new InputError('playtest.newer', { version })
  if ([value.inputs, value.answers].some((list) => Array.isArray(list) && list.length > LIMITS.inputs))
    throw new InputError('playtest.tooLong', { limit: LIMITS.inputs })
  try {
    parseWith(z.literal(PLAYTEST_FORMAT.formatVersion), version, 'formatVersion')
    return { ...PLAYTEST_FORMAT, ...parseWith(fileSchema, value) }
  } catch (error) {
    // A level's advice, to restore an earlier copy, is no help here.
    throw error instanceof InputError ? new InputError('playtest.badValue', error.detail.params) : error
  }
}
