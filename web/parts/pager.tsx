import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { changeAddress, useAddress } from '../shell/address.js';

const PAGE = 25;

export function usePage(): { limit: number; offset: number } {
  return { limit: PAGE, offset: Number(useAddress().parameters['offset'] ?? 0) };
}

export function Pager({ total }: { total: number }): ReactNode {
  const { offset } = usePage();
  const turn = (by: number): void => {
    changeAddress({ offset: offset + by > 0 ? String(offset + by) : undefined });
    scrollTo(0, 0);
  };
  return (
    (total > PAGE || offset > 0) && (
      <div className="row">
        <Button variant="default" size="xs" disabled={offset === 0} onClick={() => turn(-PAGE)}>
          Previous
        </Button>
        <Button variant="default" size="xs" disabled={offset + PAGE >= total} onClick={() => turn(PAGE)}>
          Next
        </Button>
        <span className="quiet">
          {offset + 1} to {Math.min(offset + PAGE, total)} of {total}
        </span>
      </div>
    )
  );
}
