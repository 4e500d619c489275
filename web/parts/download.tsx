import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ArgumentsOf } from '../../src/client/index.js';
import { call } from '../server/answers.js';
import { Problem, Warnings } from './answered.js';

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

type Asked = ArgumentsOf<'export_register'>;

/** One button for each file, by its label. */
export function Exports({ files }: { files: Readonly<Record<string, Asked>> }): ReactElement {
  const download = useMutation({
    async mutationFn(asked: Asked) {
      const { content, encoding, file_name, media_type, left_out } = (await call('export_register', asked))
        .data;
      if (content === null) throw new Error('The file is too large to send. Make it with `lexpin export`.');
      const bytes =
        encoding === 'base64' ? Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)) : content;
      save(new File([bytes], file_name, { type: media_type }));
      return left_out;
    },
  });
  return (
    <div className="stack tight">
      <div className="row">
        {Object.entries(files).map(([label, asked]) => (
          <Button
            key={label}
            variant="default"
            size="xs"
            leftSection={<Download size={14} />}
            onClick={() => download.mutate(asked)}
          >
            {label}
          </Button>
        ))}
      </div>
      {download.error && <Problem error={download.error} />}
      <Warnings warnings={download.data?.map((each) => `Not in the file: ${each}`) ?? []} />
    </div>
  );
}
