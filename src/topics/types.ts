import type { CaseType } from '../core/case-type.js';
import type { Priority } from '../core/priority.js';
import type { Passage } from '../core/source.js';

type Level = 'Low' | 'Medium' | 'High';

/** One file of `topics/`. Its texts are whole sentences or titles, and are shown as they are. */
export interface Topic {
  /** The file's name without its extension. Stored plans remember a charter by it. */
  id: string;
  /** Such as "File uploads". */
  name: string;
  /** A `project` topic, such as a late delivery, is a risk but gives a tester nothing to explore. */
  about: 'product' | 'project';
  priority: Priority;
  type: CaseType;
  prose: ProseCues;
  code: Cues;
  /** What an exploratory session sets out to find, in one sentence. */
  mission: string;
  ideas: Idea[];
  risk: TopicRisk;
}

export interface Cues {
  /** Phrases that name the topic in a heading, or in the name of a file or function, and are too common elsewhere. */
  titles: string[];
  /** Phrases that name the topic. */
  sure: string[];
  /** Phrases that count only near a sure one. */
  supporting: string[];
  /** Phrases that hold a cue and mean something else. */
  except: string[];
}

interface ProseCues extends Cues {
  /** The topic's plain words. Any text may use one, so they name it only in a document that keeps coming back to them. */
  subject: string[];
}

export interface Idea {
  /** A command to the tester. */
  try: string;
  /** What most products do then. No document states it, so it is inferred. */
  expect: string;
  /** The idea is offered only where one of these phrases stands in the matched text. Empty means always. */
  when: string[];
}

export interface TopicRisk {
  /** Names the consequence. */
  title: string;
  whys: [string, string, string];
  likelihood: Level;
  severity: Level;
  testing: 'checklist' | 'exploratory' | 'perfMem' | 'playtest';
  mitigation: string;
  /** The name of the test activity, for a plan's cadence. */
  activity: string;
  entry: string;
  exit: string;
}

export interface Match {
  topic: Topic;
  /** The words that matched, in lower case, the most telling first. */
  cues: string[];
  /** Those of the topic's ideas that fit the matched text, worded as suggestions. */
  ideas: Idea[];
  /** Grows with the number of different cues. It orders matches and has no unit. */
  strength: number;
}

export interface TopicMatch extends Match {
  /** The clearest first. */
  sections: MatchedSection[];
}

export interface MatchedSection {
  file: string;
  /** Its headings, outermost first. */
  section: string[];
  /** The paragraphs, items and rows that hold the cues, whole, the clearest first. Never empty. */
  passages: Passage[];
}

interface CodeLine {
  line: number;
  text: string;
}

/** The part of a file that is of interest, such as its changed lines. */
export interface CodeExcerpt {
  file: string;
  lines: CodeLine[];
  /** The names of the declarations that hold the lines. */
  names?: string[];
}

export interface CodeTopicMatch extends Match {
  /** The clearest first, each with the lines that hold the cues, which are never empty. */
  files: { file: string; lines: CodeLine[] }[];
}
