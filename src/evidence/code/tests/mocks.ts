import type { Syntax } from '../facts/syntax.js';
import { headOf, type Link } from './syntax/chain.js';
import { titleOf } from './syntax/literals.js';
import type { Mock } from './types.js';

const LONGEST_TARGET = 120;
const NO_ARGUMENT = 0;

/** The call, the kind of mock that it makes, and how many of its arguments name what it replaces. */
const MAKERS: [call: RegExp, kind: Mock['kind'], naming: number][] = [
  [
    /^(?:vi|vitest|jest|(?:t\.)?mock)\.(?:mock|doMock|unstable_mockModule|module)$|^(?:td\.replaceEsm|esmock)$/,
    'module',
    1,
  ],
  [/^(?:vi|vitest|jest)\.spyOn$|^spyOn$|^(?:sinon|sandbox|cy|mocker)\.spy$|^(?:Mockito\.)?spy$/, 'spy', 2],
  [/^(?:sinon|sandbox|cy)\.(?:stub|replace)$|^(?:t\.)?mock\.method$|^jest\.replaceProperty$/, 'member', 2],
  [/(?:^|\.)patch\.object$|^monkeypatch\.setattr$/, 'member', 2],
  [
    /^(?:(?:unittest\.)?mock\.|mocker\.)?patch$|^vi\.stubGlobal$|^(?:Mockito\.)?mock(?:Static|Construction)$/,
    'member',
    1,
  ],
  [
    /^nock$|^cy\.intercept$|^(?:page|context)\.route$|^(?:responses|respx|requests_mock|httpx_mock|fetchMock)\.|^gock\.New$|^httpmock\.Register|^stubFor$/,
    'network',
    1,
  ],
  [/^setupServer$/, 'network', NO_ARGUMENT],
  [
    /\.(?:useFakeTimers|setSystemTime)$|^cy\.clock$|\.clock\.install$|\.timers\.enable$|^freeze_time$|^MockDate\.set$|^time_machine\.travel$/,
    'clock',
    NO_ARGUMENT,
  ],
  [/^(?:Mockito\.)?mock$|(?:^|\.)create_autospec$/, 'stub', 1],
  [/^(?:vi|jest|(?:t\.)?mock)\.fn$|(?:^|\.)(?:Magic|Async)?Mock$|(?:^|\.)NewMock\w+$/, 'stub', NO_ARGUMENT],
];
const REPLACES = /^mock(?:Implementation|Return|Resolved|Rejected)|^and$/;

export function mockOf(chain: Link[], node: Syntax): Mock | undefined {
  const head = headOf(chain);
  const [, kind, naming] = MAKERS.find(([call]) => call.test(head)) ?? [];
  if (!kind) return undefined;
  const args = chain.find((link) => link.args)?.args ?? [];
  // `monkeypatch.setattr('os.getcwd', fake)` names its target in one argument.
  const names = args.slice(0, args[0]?.type === 'string' ? Math.min(1, naming ?? 0) : naming).map(titleOf);
  const target = (names.join('.').replace(/\.class$|^import\(['"]|['"]\)$/g, '') || head).slice(0, LONGEST_TARGET);
  if (kind === 'spy' && chain.some(({ name }) => REPLACES.test(name)))
    return { line: node.line, kind: 'member', target };
  return {
    line: node.line,
    kind: args.length === 0 && kind !== 'clock' && kind !== 'network' ? 'stub' : kind,
    target,
  };
}
