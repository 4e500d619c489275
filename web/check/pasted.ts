import { useSessionStorage } from '@mantine/hooks';

/** What was last checked. It stays in this tab and out of the address, so it survives a visit to the law and is in no link. */
export function usePasted(
  kind: 'draft' | 'listing',
): [Record<string, string> | undefined, (form: Record<string, string>) => void] {
  const [pasted, setPasted] = useSessionStorage<Record<string, string> | undefined>({
    key: `lexpin-${kind}`,
    getInitialValueInEffect: false,
  });
  return [pasted, setPasted];
}
