import { unique } from './identifiers.js';

/** A value that a user supplies, by the name that the code asks for. */
interface Input {
  kind: 'setting' | 'parameter' | 'header' | 'cookie';
  name: string;
}

const NAME = String.raw`(?:\w+, *)?["']([\w.[\]-]+)["'](?!\] *=[^=])`;
const pattern = (opener: string) => new RegExp(`${opener}${NAME}`, 'g');

/** How code reads what a user gives it. Each has the name as its first group. */
const READS: [Input['kind'], RegExp][] = [
  ['header', pattern(String.raw`(?:(?:\br|[Rr]eq(?:uest)?)\.[Hh]eaders?(?:\.[Gg]et\(|\[)|[gG]et(?:Request)?Header\()`)],
  ['cookie', pattern(String.raw`(?:\bcookies(?:\.get\(|\[)|Cookie(?:Value)?\()`)],
  [
    'setting',
    pattern(String.raw`(?:[Gg]etenv\(|LookupEnv\(|environ(?:\.get\(|\[)|\bENV(?:\.fetch\(|\[)|get_setting\()`),
  ],
  ['setting', /\b(?:process|meta)\.env\.([A-Z]\w+)/g],
  [
    'parameter',
    pattern(
      String.raw`(?:(?:args|form|GET|POST|[pP]arams|query|Query\(\))(?:\.[Gg]et(?:list|All)?\(|\[)|FormValue\(|\.Query\(|Query\w*Param\w*\()`,
    ),
  ],
  ['parameter', /\breq(?:uest)?\.(?:query|body)\.(\w+)\b(?!\()/g],
];

const UNPACKED = /\{([^{}]+)\} *= *req(?:uest)?\.(?:query|body)\b/g;

export function inputsIn(code: string): Input[] {
  const found = READS.flatMap(([kind, read]) => [...code.matchAll(read)].map(([, name = '']) => ({ kind, name })));
  const unpacked = [...code.matchAll(UNPACKED)].flatMap(([, names = '']) => names.match(/(?<=^\s*|,\s*)\w+/g) ?? []);
  return unique([...found, ...unpacked.map((name): Input => ({ kind: 'parameter', name }))], ({ name }) => name);
}
