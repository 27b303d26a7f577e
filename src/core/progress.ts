type Listener = (work: string, done?: number, total?: number) => void;

let listener: Listener | undefined;

/** Says what long work is at, as in `reportProgress('Reading files', 40, 900)`. It is cheap enough to call for each item. */
export const reportProgress: Listener = (work, done, total) => listener?.(work, done, total);

/** Only the CLI listens, and only on a terminal. */
export function onProgress(next: Listener): void {
  listener = next;
}
