import { anyOf, containing } from '../vocabulary/patterns.js';
import type { Measure } from './measures.js';

/** Words that sound like a criterion and are none, with the question that would get one. */
export interface Weakness {
  name: string;
  words: RegExp;
  /** Completes a sentence whose subject is the quoted words. */
  ask: string;
  /** Any of these in the sentence, its scenarios or its example is the missing criterion. */
  settledBy: Measure[];
}

const BE = '(?<=(?:be|is|are|remains?|stays?|feels?) (?:\\w+ly |very |\\w+ and |\\w+[,] )?)';
const AT_THE_END = '(?=[.;]|$|[,] | and )';
const WELL = anyOf('properly, correctly, appropriately, adequately');
const FITTING = anyOf('appropriate, suitable, adequate, proper, reasonable, sensible');

export const WEAKNESSES: Weakness[] = [
  {
    name: 'speed',
    words: containing(
      `(?<!(?:to|can) )(?:quickly|promptly)(?! \\w+ing), in a timely (?:manner|fashion|way), as (?:soon|fast|quickly) as possible, ${BE}(?:fast|quick|snappy|performant)${AT_THE_END},
      (?:fast|quick|low|good|high|acceptable|${FITTING}) (?:response times?|load(?:ing)? times?|latency|performance),
      (?:with)?in an? (?:reasonable|acceptable|short) (?:amount of |period of )?time, without (?:\\w+ )?(?:delay|lag), (?:remains?|stays?) responsive`,
    ),
    ask: 'has no time limit. Within how many seconds, and under what load?',
    settledBy: ['amount'],
  },
  {
    name: 'impact',
    words: containing(
      `(?:impact|affect|degrad)\\w*(?: \\w+){0,3} performance, (?:minimal|negligible|noticeable|significant)(?: performance)? (?:impact|overhead|degradation|slowdown),
      efficiently, (?:minimi[sz]e|optimi[sz]e)(?: \\w+){0,2} (?:latency|overhead|contention|usage|consumption|performance|downtime)`,
    ),
    ask: 'has no baseline or tolerance. What is measured, and which figure passes?',
    settledBy: ['amount'],
  },
  {
    name: 'handling',
    words: containing(
      `gracefully(?! (?:shut|stop|terminat|clos|exit))(?<!(?:down|stop|terminate|close|exit)s? gracefully), graceful (?:handling|degradation),
      (?<=handl(?:e|es|ed)(?: \\S+){0,6} )${WELL}, (?:${FITTING}|robust) (?:\\w+ )?(?:handling|actions?|measures)`,
    ),
    ask: 'names no result. What does the user or caller see, and in what state is the data left?',
    settledBy: ['outcome'],
  },
  {
    name: 'working',
    words: containing(
      `(?:work|function|behave|operate)s? (?:${WELL}|well|as (?:expected|intended)|seamlessly|smoothly)`,
    ),
    ask: 'names nothing to observe. Which behaviours must be checked, and with what results?',
    settledBy: ['outcome', 'naming'],
  },
  {
    name: 'screens',
    words: containing(
      `responsive (?:design|layout), (?<=be )responsive${AT_THE_END}, mobile[ -](?:friendly|responsive), (?:all|any|various|different) screen (?:sizes?|resolutions?)`,
    ),
    ask: 'names no screen sizes. At which widths or on which devices, and what must hold there?',
    settledBy: ['amount'],
  },
  {
    name: 'message',
    words: containing(
      `(?:${FITTING}|clear|helpful|meaningful|informative|descriptive|(?:user-)?friendly|useful|actionable) (?:(?:error |warning |validation )?messages?|errors?|feedback)`,
    ),
    ask: 'does not say what the reader is told. What is the wording, or which facts must it contain?',
    settledBy: ['content'],
  },
  {
    name: 'ease',
    words: containing(
      `user[ -]friendly(?! (?:error|message)), intuitive, (?:easy|simple)[ -]to[ -](?:use|learn|navigate|understand|read), self-explanatory, ${BE}(?:easy|understandable)${AT_THE_END}`,
    ),
    ask: 'is a matter of opinion. What must a user manage to do, and in how many steps or how much time?',
    settledBy: ['amount', 'naming'],
  },
  {
    name: 'look',
    words: containing(
      '(?:visually|aesthetically) (?:appealing|pleasing), attractive, looks? (?:good|nice|professional|modern), prominently, (?:modern|clean|professional) (?:look|design|appearance)',
    ),
    ask: 'is a matter of taste. Which design or measurable property is it checked against?',
    settledBy: ['amount', 'naming'],
  },
  {
    name: 'reliability',
    words: containing(`${BE}(?:reliable|robust|highly available)${AT_THE_END}, high (?:availability|reliability)`),
    ask: 'has no target. Which failures must be survived, and what uptime or error rate passes?',
    settledBy: ['amount'],
  },
  {
    name: 'scale',
    words: containing(
      `${BE}scalable, (?:heavy|high|peak) (?:load|traffic), (?:many|multiple) (?:concurrent|simultaneous) (?:users|requests|connections), (?:a )?large (?:number|amount|volume)s? of \\w+`,
    ),
    ask: 'gives no load. How many users, requests or records, over what time?',
    settledBy: ['amount'],
  },
  {
    name: 'security',
    words: containing(
      `securely(?! (?:using|via|through|with|in)\\b), ${BE}secure${AT_THE_END}, (?:strong|${FITTING}|industry[ -]standard) (?:encryption|security|passwords?)`,
    ),
    ask: 'names no control. Which mechanism or rule is required, and against which threat?',
    settledBy: ['standard', 'naming', 'amount'],
  },
  {
    name: 'quantity',
    words: containing(
      `(?:a few|every few|several|a couple of) (?:\\w+ )?(?:seconds|minutes|hours|days|weeks|attempts|retries|times), periodically, at regular intervals,
      an? (?:small|short|brief|certain) (?:amount|sum|fee|chance|period|time|while|delay), very (?:large|small|long|short|unlikely|rare)`,
    ),
    ask: 'gives no figure. What is the number?',
    settledBy: ['amount'],
  },
  {
    name: 'unnamed-standard',
    words: containing(
      'best practices, (?:industry|accessibility) (?:standards|guidelines), (?:applicable|relevant) (?:\\w+ ){0,2}(?:standards|regulations|laws)',
    ),
    ask: 'points to rules that are not named. Which document, and which of its rules apply?',
    settledBy: ['standard', 'naming'],
  },
  {
    name: 'unlisted-content',
    words: containing(
      `(?:usual|relevant|necessary|pertinent|sufficient|${FITTING}) (?:information|details|data|fields|metadata)`,
    ),
    ask: 'is never listed. Which items exactly must be there?',
    settledBy: ['naming'],
  },
  {
    name: 'escape',
    words: containing(
      '(?:if|where|when|whenever|wherever) (?:possible|feasible|practica(?:ble|l)|appropriate), as appropriate',
    ),
    ask: 'leaves open when this applies. Under which conditions is it required, and what happens otherwise?',
    settledBy: [],
  },
  {
    name: 'any-way',
    words: containing(
      '(?<!(?:the|as|if|where|when) )(?:appropriate|suitable|adequate|reasonable)(?= (?!for |to )[a-z]), appropriately, adequately, suitably, in some (?:way|form|manner|fashion), somehow',
    ),
    ask: 'leaves the choice to the reader. What exactly is required, and what would fail?',
    settledBy: ['naming', 'amount'],
  },
  {
    name: 'open-list',
    words:
      /(?<!\b(?:e\.g|such as|for example|like)\b.{0,200}|\([^()]{0,200})\b(?:etc|and so (?:on|forth)|but not limited to)\b/i,
    ask: 'leaves the list open. Which other entries must be covered?',
    settledBy: [],
  },
];
