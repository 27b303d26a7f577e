// The two tables of docs/speed.md.
import { medians } from './measure.mjs';

const ratios = [];
const tenfolds = [];

const ratio = (a, b) => (a / b).toFixed(a < b ? 2 : 1);
const own = ({ seconds, megabytes }) => [`${seconds.toFixed(2)} s`, `${Math.round(megabytes)} MB`];
const line = (cells) => `| ${cells.join(' | ')} |`;

function add(table, cells) {
  table.push(cells);
  console.error(line(cells));
}

export function compare(work, used, against, other, target = '') {
  add(ratios, [work, against, ratio(used.seconds, other.seconds), ratio(used.cpu, other.cpu), target, ...own(used)]);
}

/** Measures `run` on a large input and on a tenth of it, and returns what the large one used. */
export function tenfold(work, [tenth, whole], run) {
  // Otherwise the small run alone would pay for compiling, and the ratio would look better than it is.
  run(tenth);
  const { small, large } = medians({ small: () => run(tenth), large: () => run(whole) });
  add(tenfolds, [work, ...['seconds', 'cpu', 'megabytes'].map((key) => ratio(large[key], small[key])), ...own(large)]);
  return large;
}

export function printTables() {
  print(['Work', 'Against', 'Wall time', 'CPU time', 'Target', 'It takes', 'Peak memory'], ratios);
  print(['Work, against a tenth of it', 'Wall time', 'CPU time', 'Memory', 'It takes', 'Peak memory'], tenfolds);
}

function print(header, rows) {
  if (rows.length > 0) console.log(`\n${[header, header.map(() => '---'), ...rows].map(line).join('\n')}`);
}
