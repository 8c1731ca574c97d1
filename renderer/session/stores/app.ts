import type { Notice, Opening, Shelf } from '@shared/protocol/app'
import { preferencesSchema, type Preferences } from '@shared/protocol/preferences'
import { describeError } from '@shared/text/input-error'
import type { Language, Message, MessageKey } from '@shared/text/message'
import type { MainProcess } from '../hosts'
import { Store } from './store'

const INFO_MS = 6000
const MOST_NOTICES = 4

export type DialogName =
  | 'newLevel'
  | 'resize'
  | 'take'
  | 'palette'
  | 'shortcuts'
  | 'recovery'
  | 'about'
  | 'import'
  | 'export'
  | 'review'
  | 'projectExport'
  | 'newProject'
  | 'newProjectLevel'
  | 'gather'
  | 'removal'

export const DOCK_TABS = ['timeline', 'tree', 'scenarios', 'lab', 'analysis', 'problems', 'project', 'log'] as const
export type DockTab = (typeof DOCK_TABS)[number]

export const SIDEBAR_TABS = ['paint', 'objects', 'library', 'outline'] as const
export type SidebarTab = (typeof SIDEBAR_TABS)[number]

export interface AppState {
  version: string
  isMac: boolean
  systemLanguage: Language
  systemIsDark: boolean
  preferences: Preferences
  openings: Opening[]
  shelf: Shelf
  notices: Notice[]
  dialog: DialogName | null
  sidebarTab: SidebarTab
  /** The inspector says why, in place of the selected NPC's fields. */
  showsWhy: boolean
}

export const languageOf = ({ preferences, systemLanguage }: AppState): Language =>
  preferences.language === 'system' ? systemLanguage : preferences.language

export const themeOf = ({ preferences, systemIsDark }: AppState): 'dark' | 'light' =>
  preferences.theme === 'system' ? (systemIsDark ? 'dark' : 'light') : preferences.theme

export const openTabOf = ({ preferences }: AppState): DockTab | undefined =>
  DOCK_TABS.find((tab) => tab === preferences.dockTab)

/** What a window has whether or not a level is open: preferences, notices, and the dialog that shows. */
export class AppStore extends Store<AppState> {
  constructor(private readonly main: MainProcess) {
    super({
      version: '',
      isMac: false,
      systemLanguage: 'en',
      systemIsDark: true,
      preferences: preferencesSchema.parse({}),
      openings: [],
      shelf: { examples: [], recent: [], recoveries: [] },
      notices: [],
      dialog: null,
      sidebarTab: 'paint',
      showsWhy: false,
    })
  }

  get preferences(): Preferences {
    return this.state.preferences
  }

  get openTab(): DockTab | undefined {
    return openTabOf(this.state)
  }

  /** As a graph, an outline or both. */
  get showsTree(): boolean {
    return this.openTab === 'tree' || this.state.sidebarTab === 'outline'
  }

  showTree(): void {
    if (!this.showsTree) this.showTab('tree')
  }

  showSidebarTab(sidebarTab: SidebarTab): void {
    this.setState({ sidebarTab })
  }

  setPreferences(changes: Partial<Preferences>): void {
    this.setState({ preferences: { ...this.preferences, ...changes } })
    void this.main.setPreferences(this.preferences)
  }

  showTab(dockTab: DockTab): void {
    this.setPreferences({ dockTab })
  }

  toggleTab(tab: DockTab): void {
    this.setPreferences({ dockTab: this.openTab === tab ? null : tab })
  }

  showDialog(dialog: DialogName): void {
    this.setState({ dialog })
  }

  closeDialog(): void {
    this.setState({ dialog: null })
  }

  /** Waits for the work that an open dialog stands for, and cancels it if the dialog is closed first. */
  whileShowing<Result>(dialog: DialogName, work: Promise<Result>, cancel: () => void): Promise<Result> {
    return work.finally(this.subscribe((now, before) => before.dialog === dialog && now.dialog !== dialog && cancel()))
  }

  /** Warnings and errors stay until they are dismissed. */
  notify(tone: Notice['tone'], text: Message): void {
    const notice = { tone, message: text }
    const others = this.state.notices.filter((other) => JSON.stringify(other) !== JSON.stringify(notice))
    this.setState({ notices: [...others, notice].slice(-MOST_NOTICES) })
    if (tone === 'info') setTimeout(() => this.dismiss(notice), INFO_MS)
  }

  notifyError(error: unknown): void {
    this.notify('error', describeError(error))
  }

  dismissAll(key: MessageKey): void {
    for (const notice of this.state.notices) if (notice.message.key === key) this.dismiss(notice)
  }

  dismiss(notice: Notice): void {
    this.setState({ notices: this.state.notices.filter((other) => other !== notice) })
  }
}
