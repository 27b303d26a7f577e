import { thing } from './words.mjs';

function sheet(header, count, cellsOf) {
  const rows = Array.from({ length: count }, (_, n) => cellsOf(`${thing(n).join(' ')} ${n}`, n + 1));
  return [header, ...rows].map((cells) => `"${cells.join('","')}"\n`).join('');
}

export function makeCaseSheet(count) {
  return sheet(['ID', 'Title', 'Priority', 'Steps', 'Expected Result'], count, (it, n) => [
    `C${n}`,
    `Archive the ${it}`,
    'High',
    `1. Open the ${it}\n2. Click Archive`,
    `The ${it} is listed under Archived`,
  ]);
}

export function makeRequirementSheet(count) {
  return sheet(['Issue key', 'Summary', 'Priority', 'Description'], count, (it, n) => [
    `SHOP-${n}`,
    `Archive the ${it}`,
    'High',
    `As a clerk, I want to archive the ${it}, so that my list stays short.\n\nh3. Acceptance criteria\n* It is listed under Archived.`,
  ]);
}
