import { type ReactElement, Suspense, useEffect, useRef } from 'react';
import { Empty, Loading, Problem } from '../parts/answered.js';
import { Page } from '../parts/page.js';
import { isUnauthorized, useTools } from '../server/answers.js';
import { useAddress } from './address.js';
import { Boundary } from './boundary.js';
import { Header } from './header.js';
import { SignIn } from './sign-in.js';
import { StatusBar } from './status-bar.js';
import { SECTIONS } from './views.js';

export function Console(): ReactElement {
  const { path, parameters } = useAddress();
  const tools = useTools();
  const section = SECTIONS.find(({ views }) => Object.hasOwn(views, path));
  const View = section?.views[path] ?? (path === '/sign-in' ? SignIn : NoSuchView);
  const main = useRef<HTMLElement>(null);

  // A new page starts at its top, for the eye and for the keyboard. The first one leaves focus to the browser.
  const page = `${path} ${parameters['id'] ?? ''}`;
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus();
    scrollTo(0, 0);
  }, [page]);

  return (
    <div className="console">
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <Header current={section?.title} isOpen={tools.isSuccess} />
      <main ref={main} tabIndex={-1}>
        {tools.isPending && <Loading />}
        {tools.error &&
          (isUnauthorized(tools.error) ? (
            <SignIn />
          ) : (
            <Page title="The server did not answer">
              <Problem error={tools.error} retry={tools.refetch} />
            </Page>
          ))}
        {tools.isSuccess && (
          <Boundary key={page}>
            <Suspense fallback={<Loading />}>
              <View />
            </Suspense>
          </Boundary>
        )}
      </main>
      {tools.isSuccess && <StatusBar />}
    </div>
  );
}

function NoSuchView(): ReactElement {
  return (
    <Page title="No such page">
      <Empty>
        This address leads nowhere. <a href="#/">Search the law</a>, or choose a view from the menu.
      </Empty>
    </Page>
  );
}
