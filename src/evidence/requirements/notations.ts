// What diagrams, and tables of transitions and permissions, and lists of platforms, state.

export interface Transition {
  /** `[*]` is the start as `from` and the end as `to`, and `*` is any state. */
  from: string;
  to: string;
  event?: string;
  guard?: string;
  actor?: string;
  effect?: string;
  /** The author rules it out. */
  forbidden?: boolean;
  /** Its diagram or table shows no way out of `to`. */
  final?: boolean;
}

/** One cell of a permission table. `own` allows the action on the role's own things; `limited` allows what `note` says. */
export interface Grant {
  role: string;
  action: string;
  access: 'allowed' | 'denied' | 'own' | 'limited';
  note: string;
  /** False for a denial that only a gap implies. */
  written: boolean;
}

/** One value of a dimension, such as the browser "Firefox 115". Exclusions speak of its `family`, "Firefox". */
export interface Setting {
  dimension: string;
  family: string;
  label: string;
}

/** Where a product runs, or does not. With `other`, it rules out the two together and neither apart. */
export interface Support {
  setting: Setting;
  other?: Setting;
  supported: boolean;
}
