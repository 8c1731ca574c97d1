import type { Message } from '../text/message'

/** A file that a command or a window reads. */
export interface FileInUse {
  path: string
  role: 'level' | 'project' | 'source' | 'reference'
}

/** A file that a write would replace, though it is not the writer's to replace. */
export interface Loss {
  /** As it was to be written. */
  path: string
  role: FileInUse['role'] | 'needed' | 'foreign'
  /** A sentence that names it. */
  what: Message
}
