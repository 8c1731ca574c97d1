import type { Level } from '../../model/level'
import type { FileContent } from './reading/file-content'
import type { Reading } from './reading/reading'
import type { FormatFacts, ReadChoices, SourceContents } from './source'

/** All that Picket knows about one kind of file that it imports. */
export interface ImportFormat extends FormatFacts {
  /** In lower case, with no dot. A file with one of these is in this format, unless its content is surely another's. */
  extensions: string[]
  /** Extensions that other kinds of file have too, such as `json`. */
  sharedExtensions: string[]
  /** `surely` outweighs the file's extension, and `perhaps` does not. It must not throw. */
  recognise: (content: FileContent) => 'surely' | 'perhaps' | 'no'
  read: (reading: Reading, choices: ReadChoices) => SourceContents
  /** For a format of which one file holds several. */
  levels?: (content: FileContent) => string[]
  /** Every file that this one names, read or not, by its path from this one's folder. Picket will not write over them. */
  references: (content: FileContent) => string[]
  /** For a format that leaves nothing to choose, so that it opens as a level does. Null leads to the import dialog. */
  open: ((text: string) => Level) | null
}
