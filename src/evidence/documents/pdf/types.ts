import type { Rule } from './rules.js';

/** Text in one font. Points, from the top left of the page as it is shown; `y` is the baseline. */
export interface Run {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
  strong: boolean;
  page: number;
}

/** A page whose text mostly runs sideways gives a second one, turned to read it. */
export interface Page {
  number: number;
  width: number;
  height: number;
  runs: Run[];
  rules: Rule[];
  /** It has text in a font that could not be read. */
  lacksText: boolean;
  /** The text that was left out because it is not level. */
  slanted: string[];
}
