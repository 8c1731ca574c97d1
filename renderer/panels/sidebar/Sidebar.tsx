import type { ReactElement } from 'react'
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components'
import { t } from '../../session/language'
import { Library } from './Library'
import { ObjectList } from './ObjectList'
import { PaintPanel } from './PaintPanel'

const PANELS = [
  ['paint', PaintPanel],
  ['objects', ObjectList],
  ['library', Library],
] as const

export const Sidebar = (): ReactElement => (
  <Tabs className="panel sidebar">
    <TabList className="tabs" aria-label={t('sidebar.title')}>
      {PANELS.map(([id]) => (
        <Tab key={id} id={id} className="tab">
          {t(`sidebar.${id}`)}
        </Tab>
      ))}
    </TabList>
    {PANELS.map(([id, Panel]) => (
      <TabPanel key={id} id={id} className="tab-panel">
        <Panel />
      </TabPanel>
    ))}
  </Tabs>
)
