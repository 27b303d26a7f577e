/** The `schemaVersion` of every JSON result. It rises only if a field is removed or changes its meaning. */
export const SCHEMA_VERSION = 1;

/** Undefined for a text that is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
