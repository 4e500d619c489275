import { type ReactElement, type ReactNode, useEffect } from 'react';

interface Props {
  readonly title: string;
  readonly above?: ReactNode;
  readonly lead?: ReactNode;
  readonly children: ReactNode;
}

export function Page({ title, above, lead, children }: Props): ReactElement {
  useEffect(() => void (document.title = `${title} · lexpin`), [title]);
  return (
    <div className="stack">
      <div className="heading">
        {above}
        <h1>{title}</h1>
        {lead && <p className="lead">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

/** What a reader may want, and need not see first. */
export function Fold({
  title,
  open,
  children,
}: {
  title: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <details open={open}>
      <summary>{title}</summary>
      <div className="stack tight">{children}</div>
    </details>
  );
}

export function Bullets({ items }: { items: readonly ReactNode[] }): ReactElement {
  return (
    <ul className="bullets">
      {items.map((item, at) => (
        <li key={at}>{item}</li>
      ))}
    </ul>
  );
}

/** Named values. One that is empty is left out. */
export function Particulars({ of }: { of: Readonly<Record<string, ReactNode>> }): ReactElement {
  return (
    <dl className="particulars">
      {Object.entries(of).map(
        ([name, value]) =>
          Boolean(value) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
