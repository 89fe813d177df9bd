import { spawnSync } from 'node:child_process';

/** Runs npm with its output on standard error, which keeps standard output for the command's answer. */
export function npm(cwd: string, args: string[]): boolean {
  return (
    spawnSync('npm', args, { cwd, stdio: ['ignore', 2, 2], shell: process.platform === 'win32' }).status === 0
  );
}

/** What git prints, or nothing outside a repository. */
export function git(cwd: string, args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd, encoding: 'utf8' });
  return (status === 0 && stdout.trim()) || undefined;
}
