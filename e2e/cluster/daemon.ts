import { once } from 'node:events';
import { connect } from 'node:net';
import { Program, type Environment } from '../fixtures/program';
import { until } from './until';

/** Starts a program, and waits until `isReady`. Fails with what it printed, if it ends first. */
export async function startDaemon(
  [file = '', ...args]: string[],
  options: { cwd: string; env?: Environment },
  isReady: () => Promise<boolean>,
): Promise<Program> {
  const program = new Program(file, args, options);
  let ended = false;
  // Until it is ready, nobody else could stop it.
  const abandon = (): void => void program.stop('SIGKILL');
  process.on('exit', abandon);
  void program.ended.then(() => (ended = true));
  const ready = await until(`${file} answers`, () => ended || isReady()).catch(() => false);
  process.off('exit', abandon);
  if (ready && !(ended as boolean)) return program;
  const { stdout, stderr } = await program.stop('SIGKILL');
  throw new Error(`${file} did not start:\n${stdout}${stderr}`);
}

export async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
