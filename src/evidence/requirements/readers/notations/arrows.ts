import type { Transition } from '../../notations.js';
import { ABOUT_STATES, ARROW, between, RULED_OUT, statesIn } from './transition.js';

const REMARK = /:\s|\s\(|\s[-–—]\s|\s(?=(?:when|if|after|once|upon|on|via|is)\s)/;
const CODED_ARROW = /^`([^`]*(?:->|→)[^`]*)`:? /;
const DETAIL = /\b(guard|actor|trigger|event|effect): /i;
const LONGEST_LINE = 600;

/**
 * Reads "draft → sent → paid" and "sent → void (by a clerk)". Menu paths and data flows look the same, so the words
 * before the arrows, or `title`, must speak of states.
 */
export function arrowTransitions(text: string, title: string): Transition[] {
  const [opening = '', ...links] =
    text.length > LONGEST_LINE ? [] : text.replace(CODED_ARROW, '$1: ').replace(/\.$/, '').split(ARROW);
  const last = links.pop();
  if (last === undefined) return [];
  const colon = opening.lastIndexOf(':');
  const setting = `${title} ${opening.slice(0, colon + 1)}`;
  const cut = last.search(REMARK);
  const remark =
    cut === -1
      ? ''
      : last
          .slice(cut)
          .replace(/^[\s:–—-]+/, '')
          .replace(/^\((.*)\)$/, '$1');
  const stops = [opening.slice(colon + 1), ...links, cut === -1 ? last : last.slice(0, cut)].map(statesIn);
  if (!ABOUT_STATES.test(setting) || stops.includes(undefined)) return [];
  const forbidden =
    RULED_OUT.test(setting) || /^(?:is )?(?:not allowed|not permitted|forbidden|invalid$)/i.test(remark);
  const details = links.length === 0 && !forbidden ? detailsOf(remark) : { forbidden };
  return stops.slice(1).flatMap((targets, at) => between(stops[at] ?? [], targets ?? [], details));
}

/** A remark is the event, apart from what it labels: "Actor: a clerk. Guard: the fee is paid". */
function detailsOf(remark: string): Partial<Transition> {
  const pieces = remark.split(DETAIL).map((piece) => piece.trim().replace(/[.;,]$/, ''));
  const under = (label: string): string | undefined =>
    pieces.find((_, at) => at % 2 === 0 && pieces[at - 1]?.toLowerCase() === label);
  return {
    event: pieces[0] || (under('trigger') ?? under('event')),
    guard: under('guard'),
    actor: under('actor'),
    effect: under('effect'),
  };
}
