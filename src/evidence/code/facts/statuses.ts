import { STATUS_CODES } from 'node:http';

const squeeze = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');
const BY_NAME = new Map(Object.entries(STATUS_CODES).map(([code, name = '']) => [squeeze(name), Number(code)]));
const SAYS_HTTP = /^(?:Status|HttpResponse|SC_)(?=[A-Z])/;
const ONLY_HTTP = /^(BadRequest|Forbidden|Unauthorized|MethodNotAllowed|TooManyRequests)/;

BY_NAME.set('servererror', 500);

/**
 * The HTTP status that a name stands for: `StatusNotFound`, `BadRequestException`, `HTTP_403_FORBIDDEN`. A name that
 * other code uses too, such as `NotFound`, counts only on something that is known to be a response.
 */
export function statusNamed(name: string, onResponse: boolean): number | undefined {
  const spelt = /^HTTP_([2-5]\d\d)_/.exec(name)?.[1];
  if (spelt) return Number(spelt);
  if (!onResponse && !SAYS_HTTP.test(name) && !ONLY_HTTP.test(name)) return undefined;
  const bare = name.replace(SAYS_HTTP, '').replace(/^(?:JSON|HTML)(?=[A-Z])/, '');
  return BY_NAME.get(squeeze(bare)) ?? BY_NAME.get(squeeze(bare.replace(/(Exception|Error)$/, '')));
}
