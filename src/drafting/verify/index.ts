export { type Unsupported, unsupported } from './claims.js';
export { fillerIn } from './filler.js';
export { duplicates, withoutFaulty } from './items.js';
export { claimProblems, fillerProblems, idProblems, quoteProblems } from './problems.js';
export { documentTexts, Quotes } from './quotes.js';
