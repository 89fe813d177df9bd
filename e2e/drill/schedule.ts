import { createHash } from 'node:crypto';

/** Gives numbers from 0 up to 1. */
export type Chance = () => number;

/** The same seed and name give the same numbers, whatever other names have drawn meanwhile. */
export function chanceOf(seed: string, name: string): Chance {
  let drawn = 0;
  return () => createHash('sha256').update(`${seed} ${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

export const PROCESSES = 2;

export type FaultName =
  'kill' | 'kill-all' | 'database' | 'silent-database' | 'storage' | 'silent-storage' | 'mail';

export interface Round {
  fault: FaultName;
  /** How long the fault goes on once members have met it. */
  seconds: number;
  /** The process that is killed during the round. */
  victim: number | undefined;
}

const TWICE: FaultName[] = ['kill', 'database', 'storage', 'mail'];
const LONG: FaultName[] = [...TWICE, ...TWICE, 'kill-all', 'silent-database', 'silent-storage'];
const SHARE_WITH_KILL = 0.4;

function shuffled(faults: FaultName[], chance: Chance): FaultName[] {
  return faults
    .map((fault) => ({ fault, place: chance() }))
    .sort((one, other) => one.place - other.place)
    .map(({ fault }) => fault);
}

export function scheduleOf(seed: string, short: boolean): Round[] {
  const chance = chanceOf(seed, 'schedule');
  // Mail comes first in the short form, so that its pause before a retry passes during the other faults.
  const faults: FaultName[] = short
    ? ['mail', ...shuffled(['kill', 'database', 'storage'], chance)]
    : shuffled(LONG, chance);
  return faults.map((fault) => {
    const kills = fault === 'kill' || (!short && fault !== 'kill-all' && chance() < SHARE_WITH_KILL);
    return {
      fault,
      seconds: Math.round(chance() * (short ? 10 : 80)) / 10,
      victim: kills ? Math.floor(chance() * PROCESSES) : undefined,
    };
  });
}
