import './style/components.css';
import './style/colours.css';
import './style/page.css';
import './style/law.css';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { answers } from './server/answers.js';
import { takeLaunchToken } from './server/session.js';
import { Console } from './shell/console.js';

takeLaunchToken();
addEventListener('hashchange', takeLaunchToken);

// Mantine would inject style elements for both of these, which the content security policy forbids.
createRoot(document.getElementById('console') ?? document.body).render(
  <MantineProvider defaultColorScheme="auto" withCssVariables={false} withGlobalClasses={false}>
    <QueryClientProvider client={answers}>
      <Console />
    </QueryClientProvider>
  </MantineProvider>,
);
