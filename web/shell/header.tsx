import { ActionIcon, Button, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLatestProfile } from '../facts/profile.js';
import { signOut, useSession } from '../server/session.js';
import icon from '../style/icon.svg';
import { hrefOf } from './address.js';
import { SECTIONS } from './views.js';

export function Header({ current, isOpen }: { current?: string; isOpen: boolean }): ReactElement {
  const session = useSession();
  const profile = useLatestProfile();
  const { toggleColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const isDark = useComputedColorScheme() === 'dark';
  return (
    <header className="top">
      <a className="brand" href="#/">
        <img src={icon} alt="" width={22} height={22} />
        lexpin
      </a>
      {isOpen && (
        <nav aria-label="Views">
          {SECTIONS.map(({ title, views, takesProfile }) => (
            <a
              key={title}
              href={hrefOf(Object.keys(views)[0] ?? '/', takesProfile && { profile })}
              aria-current={title === current ? 'page' : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
      )}
      <div className="account">
        {session && <span className="quiet">{session.name}</span>}
        {session && (
          <Button variant="subtle" size="compact-sm" onClick={() => void signOut(session)}>
            Sign out
          </Button>
        )}
        <ActionIcon
          variant="default"
          onClick={toggleColorScheme}
          aria-label={isDark ? 'Use light colours' : 'Use dark colours'}
        >
          {isDark ? <Sun size={16} /> : <Moon size={16} />}
        </ActionIcon>
      </div>
    </header>
  );
}
