import { Tabs } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { changeAddress, useAddress } from '../shell/address.js';

interface Tab {
  readonly label: ReactNode;
  readonly panel: ReactNode;
}

/** The chosen tab is part of the address. */
export function Tabbed({ name, tabs }: { name: string; tabs: Readonly<Record<string, Tab>> }): ReactElement {
  const ids = Object.keys(tabs);
  const { tab } = useAddress().parameters;
  return (
    <Tabs
      value={ids.find((id) => id === tab) ?? ids[0]}
      onChange={(id) => changeAddress({ tab: id, offset: undefined }, { replace: true })}
      keepMounted={false}
    >
      <Tabs.List aria-label={name}>
        {Object.entries(tabs).map(([id, { label }]) => (
          <Tabs.Tab key={id} value={id}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {Object.entries(tabs).map(([id, { panel }]) => (
        <Tabs.Panel key={id} value={id} pt="md">
          {panel}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
