import { degrees, drawImage, PDFHexString } from 'pdf-lib';
import { expect, it, vi } from 'vitest';
import { readSource } from '../../../src/ingest/read.js';
import { A4, typeset, wording } from './typeset.js';

function act(pen) {
  for (const number of [1, 2]) {
    pen.centre(`Article ${number}`);
    pen.flow(wording(number + 3), { after: 12 });
  }
}

/** Draws one grey pixel over a share of the page's width and height. */
function picture({ pdf, page }, share = 1) {
  const image = { Subtype: 'Image', Width: 1, Height: 1, ColorSpace: 'DeviceGray', BitsPerComponent: 8 };
  const name = page.node.newXObject(
    'Scan',
    pdf.context.register(pdf.context.stream(Uint8Array.of(128), image)),
  );
  const straight = { rotate: degrees(0), xSkew: degrees(0), ySkew: degrees(0) };
  page.pushOperators(
    ...drawImage(name, { x: 0, y: 0, width: A4[0] * share, height: A4[1] * share, ...straight }),
  );
}

const refusalOf = async (bytes) => readSource(await bytes).catch((error) => error);

it('refuses a scan', async () => {
  expect(await refusalOf(typeset(picture))).toMatchObject({
    code: 'not_legislation',
    message: expect.stringContaining('scan'),
    hint: expect.stringContaining('OCR'),
  });
});

it('refuses a file with one scanned page, though its number is stamped on it', async () => {
  const bytes = typeset((pen) => {
    act(pen);
    pen.turn();
    picture(pen);
    pen.at(290, 800, '2');
  });
  expect(await refusalOf(bytes)).toMatchObject({
    code: 'text_lost',
    message: expect.stringContaining('Page 2 of 2'),
  });
});

it('reads past a blank page with a logo, and warns of a page that is mostly a picture', async () => {
  const bytes = await typeset((pen) => {
    picture(pen);
    pen.at(200, 400, 'Ferry Act');
    pen.turn();
    picture(pen, 0.1);
    pen.turn();
    act(pen);
  });
  const { warnings, units } = await readSource(bytes);
  expect(warnings.filter((warning) => warning.includes('picture'))).toEqual([
    expect.stringContaining('Page 1 of 3'),
  ]);
  expect(units.map(({ eid }) => eid)).toEqual(['art_1', 'art_2']);
});

it('refuses a cut-off file, and one that is damaged', async () => {
  const bytes = await typeset(act);
  expect((await refusalOf(bytes.subarray(0, -40))).message).toContain('cut off');
  expect((await refusalOf(Buffer.from('%PDF-1.7\nnothing\n%%EOF'))).message).toContain('damaged');
});

it('refuses a file that needs a password', async () => {
  const bytes = typeset(({ pdf: { context } }) => {
    const key = PDFHexString.of('ab'.repeat(32));
    context.trailerInfo.Encrypt = context.register(
      context.obj({ Filter: 'Standard', V: 1, R: 2, O: key, U: key, P: -4 }),
    );
    context.trailerInfo.ID = context.obj([key, key]);
  });
  expect((await refusalOf(bytes)).message).toContain('encrypted');
});

it('refuses too many pages', async () => {
  const bytes = typeset(({ pdf, page }) => {
    const tree = pdf.catalog.Pages();
    for (let count = 0; count < 10_000; count++) tree.pushLeafNode(pdf.context.register(page.node.clone()));
  });
  expect(await refusalOf(bytes)).toMatchObject({
    code: 'input_too_large',
    message: expect.stringContaining('10001'),
  });
});

it('prints nothing, and leaves the bytes as they were', async () => {
  const printers = (['log', 'info', 'warn'] as const).map((name) => vi.spyOn(console, name));
  // A wrong offset makes pdf.js rebuild the index, and say so.
  const whole = Buffer.from(await typeset(act)).toString('latin1');
  const bytes = Buffer.from(whole.replace(/startxref\s+\d+/, 'startxref\n9'), 'latin1');
  const copy = Buffer.from(bytes);
  await refusalOf(bytes);
  expect(printers.flatMap((printer) => printer.mock.calls)).toEqual([]);
  expect(bytes).toEqual(copy);
});
