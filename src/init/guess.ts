/** Something that was worked out about a project. Only what is sure takes effect without the user. */
export interface Guess<T = string> {
  value: T;
  /** What it was worked out from, as a clause. */
  from: string;
  sure: boolean;
}

/** The items that pass the most tests, of which an earlier one outweighs all later ones. */
export function best<T>(items: readonly T[], ...tests: ((item: T) => unknown)[]): T[] {
  return tests.reduce((left: T[], test) => (left.some(test) ? left.filter(test) : left), [...items]);
}
