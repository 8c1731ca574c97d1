import type { Preferences } from '@shared/protocol/preferences'
import { useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { Group, Panel, Separator } from 'react-resizable-panels'
import { useStore } from 'zustand'
import { t } from '../session/language'
import { openTabOf } from '../session/stores/app'
import { useSession } from '../ui/hooks'
import { CanvasView } from './CanvasView'
import { ContextMenu } from './ContextMenu'
import { Dock, DockTabs } from './Dock'
import { Inspector } from './inspector/Inspector'
import { Sidebar } from './sidebar/Sidebar'
import { StatusBar } from './StatusBar'
import { ToolRail, TopBar } from './TopBar'
import { followBreakpoints } from '../features/why/actions'

interface SizedProps {
  name: keyof Preferences & ('sidebarWidth' | 'outlineWidth' | 'inspectorWidth' | 'dockHeight')
  least: number
  most: string
  children: ReactNode
}

/** A panel whose size is remembered. */
function Sized({ name, least, most, children }: SizedProps): ReactElement {
  const session = useSession()
  const [initial] = useState(session.app.preferences[name])
  const remember = ({ inPixels }: { inPixels: number }): void => {
    if (inPixels >= least && Math.round(inPixels) !== session.app.preferences[name])
      session.app.setPreferences({ [name]: Math.round(inPixels) })
  }
  return (
    <Panel
      id={name}
      defaultSize={initial}
      minSize={least}
      maxSize={most}
      groupResizeBehavior="preserve-pixel-size"
      onResize={remember}
    >
      {children}
    </Panel>
  )
}

export function Workspace(): ReactElement {
  const session = useSession()
  const tab = useStore(session.app, openTabOf)
  // An outline needs the window's whole height, so it stands beside the dock and not above it.
  const isTall = useStore(session.app, ({ sidebarTab }) => sidebarTab === 'outline')
  useEffect(() => followBreakpoints(session), [session])
  const sidebar = (
    <Sized name={isTall ? 'outlineWidth' : 'sidebarWidth'} least={isTall ? 290 : 180} most="40%">
      <Sidebar />
    </Sized>
  )
  const divider = <Separator className="divider" aria-label={t('sidebar.title')} />
  return (
    <div className="workspace">
      <TopBar />
      <div className="workspace-middle">
        <ToolRail />
        <Group orientation="horizontal">
          {isTall && sidebar}
          {isTall && divider}
          <Panel id="work">
            <div className="column">
              <Group orientation="vertical">
                <Panel id="map" minSize={160}>
                  <Group orientation="horizontal">
                    {!isTall && sidebar}
                    {!isTall && divider}
                    <Panel id="canvas">
                      <CanvasView />
                    </Panel>
                  </Group>
                </Panel>
                {tab && <Separator className="divider" aria-label={t('dock.title')} />}
                {tab && (
                  <Sized name="dockHeight" least={140} most="75%">
                    <Dock tab={tab} />
                  </Sized>
                )}
              </Group>
              {!tab && <DockTabs />}
            </div>
          </Panel>
          <Separator className="divider" aria-label={t('inspector.title')} />
          <Sized name="inspectorWidth" least={250} most="40%">
            <Inspector />
          </Sized>
        </Group>
      </div>
      <StatusBar />
      <ContextMenu />
    </div>
  )
}
