import type { ComponentType, ReactElement } from 'react'
import { Tab, TabList, TabPanel, Tabs, type Key } from 'react-aria-components'
import { t } from '../../session/language'
import { Library } from './Library'
import { ObjectList } from './ObjectList'
import { PaintPanel } from './PaintPanel'
import { useStore } from 'zustand'
import { TreePanel } from '../../features/trees/TreePanel'
import { SIDEBAR_TABS, type SidebarTab } from '../../session/stores/app'
import { useSession } from '../../ui/hooks'

const PANELS: Record<SidebarTab, ComponentType> = {
  paint: PaintPanel,
  objects: ObjectList,
  library: Library,
  outline: () => <TreePanel view="outline" />,
}

export function Sidebar(): ReactElement {
  const session = useSession()
  const tab = useStore(session.app, ({ sidebarTab }) => sidebarTab)
  const choose = (key: Key): void => {
    const hadFocus = document.activeElement?.matches('[role=tab]:focus-visible')
    session.app.showSidebarTab(SIDEBAR_TABS.find((id) => id === key) ?? tab)
    // The sidebar is drawn afresh in another place for the outline, which would lose a keyboard's focus.
    if (hadFocus)
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>('.sidebar [role=tab][aria-selected=true]')?.focus(),
      )
  }
  return (
    <Tabs className="panel sidebar" selectedKey={tab} onSelectionChange={choose}>
      <TabList className="tabs" aria-label={t('sidebar.title')}>
        {SIDEBAR_TABS.map((id) => (
          <Tab key={id} id={id} className="tab">
            {t(`sidebar.${id}`)}
          </Tab>
        ))}
      </TabList>
      {SIDEBAR_TABS.map((id) => {
        const Panel = PANELS[id]
        return (
          <TabPanel key={id} id={id} className="tab-panel">
            <Panel />
          </TabPanel>
        )
      })}
    </Tabs>
  )
}
