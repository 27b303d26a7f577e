/** Whether a URL's `hostname` names this machine. `URL` has already spelt an IP address in its usual way. */
export function isLoopback(hostname: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}
