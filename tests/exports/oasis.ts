import { validateXML } from 'xmllint-wasm';
import { sourceBytes } from '../support/shared.js';

const schemaFile = (fileName) => ({ fileName, contents: sourceBytes(`oasis/${fileName}`).toString() });

/** The first complaints of libxml2 about these files, against the schema of Akoma Ntoso 3.0. */
export async function errorsIn(...files) {
  const { errors } = await validateXML({
    xml: files.map((contents, at) => ({ fileName: `${at}.xml`, contents })),
    schema: schemaFile('akomantoso30.xsd'),
    preload: schemaFile('xml.xsd'),
    maxMemoryPages: 8192,
  });
  return errors.slice(0, 3).map(({ message }) => message);
}
