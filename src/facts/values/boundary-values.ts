import type { Range } from './types.js';

export interface BoundaryValue {
  value: number;
  edge: 'min' | 'max';
  inside: boolean;
}

/** The last value inside each bound and the first outside it. No count, length, size or time is below zero. */
export function boundaryValues({ min, max, step, unit, measure }: Range): BoundaryValue[] {
  const signed = unit === '' || measure === 'money' || measure === 'percent' || measure === 'physical';
  const values = (['min', 'max'] as const).flatMap((edge) => {
    const bound = edge === 'min' ? min : max;
    if (!bound) return [];
    const outwards = edge === 'min' ? -step : step;
    const last = bound.exclusive ? bound.value - outwards : bound.value;
    return [
      { value: tidy(last), edge, inside: true },
      { value: tidy(last + outwards), edge, inside: false },
    ];
  });
  return values.filter(
    ({ value }, index) => (signed || value >= 0) && values.findIndex((other) => other.value === value) === index,
  );
}

/** Drops the error of binary fractions, and the sign of zero. */
export function tidy(value: number): number {
  return (Number.isInteger(value) ? value : Number(value.toPrecision(14))) + 0;
}
