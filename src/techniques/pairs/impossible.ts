const APPLE = ['macOS', 'iOS', 'iPadOS'];
const WINDOWS = ['Windows', 'Windows Server'];
const COMPUTERS = [...WINDOWS, 'macOS', 'Linux', 'Ubuntu', 'Debian', 'Fedora', 'CentOS', 'RHEL', 'FreeBSD', 'ChromeOS'];

/** The platforms that a browser or a device exists on. Assumed, unless the spec itself puts it on another. */
export const EXISTS_ONLY_ON: ReadonlyMap<string, readonly string[]> = new Map([
  ['Safari', APPLE],
  ['Internet Explorer', WINDOWS],
  ['Samsung Internet', ['Android']],
  ['desktop', COMPUTERS],
  ['laptop', COMPUTERS],
  ['tablet', ['iOS', 'iPadOS', 'Android', 'Windows', 'ChromeOS']],
  ['mobile', ['iOS', 'Android']],
  ['iPhone', ['iOS']],
  ['iPad', ['iOS', 'iPadOS']],
]);
