import type { Patch } from '../edit/patch'
import type { Size } from '../grid/cell'
import type { Level } from '../model/level'
import type { PlaytestFile } from '../model/scenario/playtest'
import type { Settings } from '../model/schema'
import type { Language, Message } from '../text/message'
import type { JobName } from './jobs'
import type { MenuBar, TEXT_EDITS } from './menu'
import type { LevelView, Preferences } from './preferences'
import type { ProjectEvents } from './project'

/** What crosses a window's one port. The main process answers `main`, and relays `live` to the live worker. */
export interface Envelope {
  channel: 'main' | 'live'
  data: unknown
}

export interface Snapshot {
  level: Level
  /** Counts the patches, so that a receiver can tell that it has missed one. */
  revision: number
  /** Names a point in the undo history. There is unsaved work while it differs from the file's `savedState`. */
  state: string
}

export interface Revision extends Omit<Snapshot, 'level'> {
  patch: Patch
}

export interface FileStatus {
  name: string
  path: string | null
  savedState: string | null
  /** Whether edits that were made to the project through this level are unsaved, wherever the history stands. */
  hasSharedEdits: boolean
}

export interface OpenDocument extends Snapshot {
  file: FileStatus
  view: LevelView
}

/** A large level that is on its way, with the share that is done. */
export interface Opening {
  name: string
  share: number
}

export interface Notice {
  tone: 'info' | 'warning' | 'error'
  message: Message
}

export interface Recovery {
  id: string
  name: string
  path: string | null
  /** Milliseconds since 1970. */
  time: number
}

export interface Shelf {
  /** Each by its path in the examples' folder, with no extension. */
  examples: string[]
  recent: string[]
  recoveries: Recovery[]
}

export interface Startup {
  version: string
  platform: string
  systemLanguage: Language
  preferences: Preferences
  shelf: Shelf
  document: OpenDocument | null
  openings: Opening[]
  /** The first launch opens an example and sets it going. */
  playsExample: boolean
  offersRecovery: boolean
}

export type TextEdit = (typeof TEXT_EDITS)[number]

export interface ShellApi {
  start(): Startup
  /** The window is drawn and can take notices and requests. */
  ready(): void
  setMenu(menu: MenuBar): void
  setPreferences(preferences: Preferences): void
  editText(action: TextEdit): void
  close(): void
}

export interface DocumentApi {
  revise(revision: Revision): void
  resync(snapshot: Snapshot): void
  setView(view: LevelView): void
  create(size: Size, settings: Pick<Settings, 'name' | 'cellSize' | 'origin'>): void
  open(): void
  openPlaytest(): void
  /** The path must be on the shelf's list. */
  openRecent(path: string): void
  openExample(name: string): void
  restore(recoveryId: string): void
  discard(recoveryId: string): void
  save(): void
  saveAs(): void
  /** Another level, to take terrain, profiles, NPC types and trees from. */
  pickLevel(): Level | null
  pickImage(): string | null
  /** Only an image that the user picked, or that the level they opened names. */
  readImage(path: string): Uint8Array | null
}

/** What the main process asks of a window. */
export interface WindowApi extends ProjectEvents {
  openingsChanged(openings: Opening[]): void
  /** A large level's grids come ahead of it one by one, and it is then loaded with none of its own. */
  takeGrid(id: string, cells: Uint8Array, isFirst: boolean): void
  /** With `onlyFrom`, the window declines unless it is still in that state, so that no fresh edit is lost. */
  load(document: OpenDocument, onlyFrom?: string): boolean
  fileChanged(file: FileStatus): void
  shelfChanged(shelf: Shelf): void
  preferencesChanged(preferences: Preferences): void
  notify(notice: Notice): void
  /** `isShortcut`: macOS has given the menu a key that the page let pass. */
  runCommand(id: string, isShortcut: boolean): void
  /** Makes an edit of what is half typed in a field. */
  commitTyping(): void
  offerImport(): void
  /** The file that the level was imported from has changed on disk. */
  sourceChanged(): void
  refreshSource(): void
  addPlaytest(name: string, file: PlaytestFile): void
  sendSnapshot(): void
  jobProgress(name: JobName, share: number): void
  liveWorkerStarted(): void
}

/** Begins the name of each example that shows one encounter. */
export const ENCOUNTERS = 'encounters/'
/** The example that is a whole project, in a folder of this name. */
export const EXAMPLE_PROJECT = 'heist'
