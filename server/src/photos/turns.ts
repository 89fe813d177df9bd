/** Sharp works in Node's pool of four threads, which also reads files and hashes passwords. */
const MOST_AT_ONCE = 2;

const waiting: (() => void)[] = [];
let running = 0;

/** Runs a conversion when it is its turn, so that large uploads leave threads for other requests. */
export async function whenFree<Result>(convert: () => Promise<Result>): Promise<Result> {
  if (running < MOST_AT_ONCE) running++;
  else await new Promise<void>((start) => waiting.push(start));
  try {
    return await convert();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}
