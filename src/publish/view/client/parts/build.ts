// Which build the tester is running.
import { counted } from '../../../../core/text.js';
import { button, type Child, h, warning } from '../dom.js';
import { TESTER_KEY } from '../findings.js';
import { chooseBuild, PAGE_BUILD, runBuild, unsavedBuilds } from '../marks.js';
import { load, store } from '../storage.js';

/** As `record` takes it. */
const BUILD_NAME = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}_+\-]*(\.[\p{L}\p{M}\p{N}_+\-]+)*`;

export function buildField(onChange: () => void): HTMLInputElement {
  const title = 'Letters, digits, "-", "_", "+" and inner dots';
  const size = Math.min(Math.max(runBuild().length, 8), 22);
  const input = h('input', { value: runBuild(), pattern: BUILD_NAME, title, placeholder: 'no name', size });
  const choose = () => {
    input.value = input.value.trim();
    if (!input.reportValidity() || input.value === runBuild()) return;
    chooseBuild(input.value, { rename: true });
    onChange();
  };
  input.addEventListener('change', choose);
  // Enter moves the focus to the run, and Firefox may then send no change.
  input.addEventListener('keydown', ({ key }) => key === 'Enter' && choose());
  return input;
}

export function testerField(): HTMLInputElement {
  const input = h('input', { value: load(TESTER_KEY), placeholder: 'your name', size: 8 });
  input.addEventListener('input', () => store(TESTER_KEY, input.value.trim()));
  return input;
}

/** Marks that the run's choice of build would otherwise hide. */
export function buildNotices(): Child {
  const open = (name: string) => () => {
    chooseBuild(name);
    dispatchEvent(new HashChangeEvent('hashchange'));
  };
  const notice = (text: string, name: string, action: string) =>
    warning(text, button('plain link', open(name), action));
  const named = (name: string) => (name ? `build ${name}` : 'a run without a build');
  const isOther = PAGE_BUILD !== '' && runBuild() !== PAGE_BUILD;
  return [
    isOther && notice(`The cases show your marks for ${named(runBuild())}. `, PAGE_BUILD, `Show build ${PAGE_BUILD}`),
    unsavedBuilds().map(({ name, count }) =>
      notice(`This browser has ${counted(count, 'unsaved mark')} of ${named(name)}. `, name, 'Open that run'),
    ),
  ];
}
