/** An answer that waits on this many others is left pending, as the stack has no room for thousands. */
const MAX_DEPTH = 200;
let depth = 0;

/** `pending` answers a call for a key whose own answer is still being worked out, which ends any cycle. */
export function memoise<Key, Value>(compute: (key: Key) => Value, pending?: Value): (key: Key) => Value {
  const answers = new Map<Key, Value | undefined>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Value;
    if (pending !== undefined && depth > MAX_DEPTH) return pending;
    answers.set(key, pending);
    depth++;
    try {
      const answer = compute(key);
      answers.set(key, answer);
      return answer;
    } finally {
      depth--;
    }
  };
}

export function once<Value>(compute: () => Value): () => Value {
  let answer: { value: Value } | undefined;
  return () => {
    answer ??= { value: compute() };
    return answer.value;
  };
}
