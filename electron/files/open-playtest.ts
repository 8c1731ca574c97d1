import { FileContent } from '@shared/formats/import/reading/file-content'
import { decodeText } from '@shared/model/file/decode'
import { PLAYTEST_ENDING, readPlaytest } from '@shared/model/file/playtest-file'
import { PLAYTEST_FORMAT, type PlaytestFile } from '@shared/model/scenario/playtest'
import { inFile } from '@shared/text/input-error'

/** A game writes `format` first, so the start of a file tells whether one with any other name is worth parsing. */
export const isPlaytest = (path: string, bytes: Uint8Array): boolean =>
  PLAYTEST_ENDING.test(path) ||
  (new FileContent(path, bytes.subarray(0, 256)).text.includes(PLAYTEST_FORMAT.format) &&
    new FileContent(path, bytes).json.format === PLAYTEST_FORMAT.format)

export const openPlaytest = (path: string, bytes: Uint8Array): PlaytestFile =>
  inFile(path, () => readPlaytest(decodeText(bytes)))
