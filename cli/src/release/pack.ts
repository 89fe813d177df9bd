import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { DESCRIPTOR_FILE } from '@kindling/shared/manifest';
import { pack } from 'tar-stream';
import { CommandError } from '../output';
import { git, npm } from '../programs';

async function archiveOf(folder: string): Promise<Buffer> {
  const archive = pack();
  const packed = buffer(archive);
  for (const path of await readdir(folder, { recursive: true })) {
    const file = join(folder, path);
    if ((await stat(file)).isFile()) archive.entry({ name: path.replaceAll(sep, '/') }, await readFile(file));
  }
  archive.finalize();
  return gzipSync(await packed);
}

/** Builds a package alone, outside its own `dist`, and packs the result. A folder that is a build is packed as it is. */
export async function packRelease(folder: string): Promise<Buffer> {
  if (existsSync(join(folder, DESCRIPTOR_FILE))) return archiveOf(folder);
  if (!existsSync(join(folder, 'webpack.config.js'))) {
    throw new CommandError(`${folder} is not the shell, a remote, or a build of one.`);
  }

  const output = await mkdtemp(join(tmpdir(), 'kindling-build-'));
  try {
    console.error(`Building ${basename(folder)}…`);
    if (!npm(folder, ['run', '--silent', 'build', '--', output]))
      throw new CommandError('Nothing was published.');
    return await archiveOf(output);
  } finally {
    await rm(output, { recursive: true, force: true });
  }
}

/** The commit of a folder, marked if the folder has changed since, and whoever is publishing or else wrote it. */
export function sourceOf(folder: string): { commit: string | undefined; author: string | undefined } {
  const commit = git(folder, ['rev-parse', 'HEAD']);
  const changed = git(folder, ['status', '--porcelain', '.']);
  const [name, email] = ['user.name', 'user.email'].map((setting) => git(folder, ['config', setting]));
  return {
    commit: commit && changed ? `${commit}+changes` : commit,
    author: name && email ? `${name} <${email}>` : git(folder, ['log', '-1', '--format=%an <%ae>']),
  };
}
