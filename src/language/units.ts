/** What a unit measures. `physical` is weight, distance, temperature and the like. */
export type Measure = 'duration' | 'size' | 'length' | 'percent' | 'money' | 'physical';

function scale(rows: [names: string, factor: number][]): ReadonlyMap<string, number> {
  return new Map(rows.flatMap(([names, factor]) => names.split(' ').map((name): [string, number] => [name, factor])));
}

export const SECONDS = scale([
  ['µs microsecond microseconds', 0.000001],
  ['ms msec millisecond milliseconds', 0.001],
  ['s sec secs second seconds', 1],
  ['min mins minute minutes', 60],
  ['h hr hrs hour hours', 3600],
  ['d day days night nights', 86_400],
  ['week weeks', 604_800],
  ['month months', 2_592_000],
  ['year years yr yrs', 31_536_000],
]);

/** The power of 1,000 or 1,024 that a unit of size stands for. */
export const BYTE_POWERS = scale([
  ['b byte bytes octet octets', 0],
  ['kb kib kilobyte kilobytes kbytes', 1],
  ['mb mib megabyte megabytes mbytes', 2],
  ['gb gib gigabyte gigabytes', 3],
  ['tb tib terabyte terabytes', 4],
]);

const NAMES: Record<Measure, string> = {
  duration: [...SECONDS.keys()].join(' '),
  size: [...BYTE_POWERS.keys()].join(' '),
  length: 'character characters char chars digit digits letter letters',
  percent: '% percent',
  money: `$ € £ ¥ ₹ usd eur gbp jpy chf cad aud nzd inr sek nok dkk pln brl cny krw dollar dollars euro euros yen
    rupees francs cent cents pence`,
  physical: `° °c °f degree degrees px pixel pixels dp pt dpi mm cm m km km/h metre metres meter meters kilometres
    kilometers mile miles ft feet inch inches g gram grams kg kilogram kilograms lb lbs tonnes ml l litre litres liter
    liters mph kph v volts ma amps w kw kwh watts hz khz mhz ghz db psi bar kpa rpm ppm bpm bit bits mg fps kbps mbps`,
};

/** By the unit's name in lower case. */
export const MEASURES: ReadonlyMap<string, Measure> = new Map(
  Object.entries(NAMES).flatMap(([measure, names]) => names.split(/\s+/).map((name) => [name, measure as Measure])),
);

export const NUMBER_WORDS = scale([
  ...`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen`
    .split(/\s+/)
    .map((name, value): [string, number] => [name, value]),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((name, index): [string, number] => [name, 20 + 10 * index]),
]);

/** "First" and "second" are too often no numbers. */
export const ORDINALS = scale(
  'third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ').map((name, at) => [name, at + 3]),
);

export const MAGNITUDES = scale([
  ['dozen', 12],
  ['hundred', 100],
  ['k thousand', 1e3],
  ['million', 1e6],
  ['billion', 1e9],
]);
