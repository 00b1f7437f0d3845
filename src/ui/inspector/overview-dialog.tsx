import { Tabs } from 'radix-ui'
import { type ReactNode, useState } from 'react'
import { Dialog } from '../parts/dialog.tsx'
import { Input } from '../parts/field.tsx'
import tabs from '../parts/tabs.module.css'
import { useOverviewTab } from './actions.ts'
import styles from './overview.module.css'
import { DrainTable, PoolTable } from './overview-tables.tsx'

export function OverviewDialog(): ReactNode {
  const tab = useOverviewTab()
  const [search, setSearch] = useState('')
  const changeTab = (value: string): void => {
    useOverviewTab.setState(value === 'drains' ? value : 'workloads', true)
    setSearch('')
  }
  const searchLabel = tab === 'drains' ? 'Find a node' : 'Find a workload'
  return (
    <Dialog title="Overview" size="large" description="The whole cluster, at the playhead.">
      <Tabs.Root className={styles.overview} value={tab} onValueChange={changeTab}>
        <div className={styles.bar}>
          <Tabs.List className={tabs.tabs} aria-label="Overview">
            <Tabs.Trigger value="workloads">Workloads and pools</Tabs.Trigger>
            <Tabs.Trigger value="drains">Draining each node</Tabs.Trigger>
          </Tabs.List>
          <Input
            type="search"
            aria-label={searchLabel}
            placeholder={searchLabel}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </div>
        <Tabs.Content value="workloads" className={styles.overview} tabIndex={-1}>
          <PoolTable search={search} />
        </Tabs.Content>
        <Tabs.Content value="drains" className={styles.overview} tabIndex={-1}>
          <DrainTable search={search} />
        </Tabs.Content>
      </Tabs.Root>
    </Dialog>
  )
}
