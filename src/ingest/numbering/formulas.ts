/** The set phrases round the enacting terms. Only markups that do not tag them are searched for these. */

const BINDING = new RegExp(
  [
    'shall be binding in its entirety',
    'obligatoire dans tous ses éléments',
    'in allen ihren Teilen verbindlich',
    'obligatorio en todos sus elementos',
    'obbligatorio in tutti i suoi elementi',
    'obrigatório em todos os seus elementos',
    'obligatoriu în toate elementele sale',
    'verbindend in al haar onderdelen',
    'bindende i alle enkeltheder',
    'till alla delar bindande',
    'kaikilta osiltaan velvoittava',
    'tervikuna siduv',
    'wiąże w całości',
    'závazné v celém rozsahu',
    'záväzné v celom rozsahu',
    'v celoti zavezujoča',
    'u cijelosti obvezujuća',
    'teljes egészében kötelező',
    'uzliek saistības kopumā',
    'privalomas visas',
    'jorbot fl-intier tiegħu',
    'ina cheangal go huile agus go hiomlán',
    'δεσμευτικός ως προς όλα τα μέρη',
    'задължителен в своята цялост',
  ].join('|'),
  'u',
);

const PLACE_AND_DATE =
  /^(Done at|Fait à|Geschehen zu|Hecho en|Fatto a|Feito em|Gedaan te|Udfærdiget i|Utfärdat i|Utfärdad i|Tehty|Sporządzono w|Adoptat[ăa]? la|Kelt|Priimta|Έγινε|Съставено в) .{3,60}\d{4}/u;

export function isClosingFormula(text: string): boolean {
  return text.length < 300 && /^\p{Lu}/u.test(text) && BINDING.test(text);
}

export function isPlaceAndDate(text: string): boolean {
  return text.length < 120 && PLACE_AND_DATE.test(text);
}

/** The title of a statement that an institution had printed after the act. */
export function isStatementTitle(text: string): boolean {
  return text.length < 200 && /statement|d[eé]clara|erkl[äæ]r|dichiarazion|verklaring/i.test(text);
}

/** Before recitals were numbered, each began with this word. */
export function opensRecital(text: string): boolean {
  return /^(whereas|considérant|considerando|overwegende) ./i.test(text);
}

/** Words that cite a point as being in the first subparagraph stand in a later one. */
export function looksBackAtPoint(text: string, point: string | null): boolean {
  const [, english, french] =
    /point \((\w+)\) of the first subparagraph(?! of)|premier alinéa, point (\w+)\)(?!,? d[eu] )/.exec(
      text,
    ) ?? [];
  return (english ?? french) === point;
}

export function isCorrigendumTitle(text: string): boolean {
  return /^(corrigend|rectifica|berichtigung|corrección de errores|rettifica|retificação|berigtigelse|rättelse|oikaisu|sprostowanie|oprava|korigendum|popravek|ispravak|helyesbítés|klaidų ištaisymas|rettifika|ceartúchán|διορθωτικ|поправка)/iu.test(
    text,
  );
}
