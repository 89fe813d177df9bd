import { createHash } from 'node:crypto';

/** Chance that repeats itself: the same seed gives the same throws, on any machine. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** A whole number from `min` up to and including `max`. */
  between(min: number, max: number): number {
    const digest = createHash('sha256').update(`${this.seed} ${this.throws++}`).digest();
    return min + (digest.readUInt32BE() % (max - min + 1));
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<T>(choices: readonly T[]): T {
    return inTurn(choices, this.between(0, choices.length - 1));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}

/** Goes round the choices, so that none comes twice before all have come once. */
export function inTurn<T>(choices: readonly T[], turn: number): T {
  const choice = choices[turn % choices.length];
  if (choice === undefined) throw new Error('There is nothing to choose from.');
  return choice;
}
