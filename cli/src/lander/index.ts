import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { LANDER_MEDIA } from '@kindling/shared/rules';
import { Command } from 'commander';
import { CommandError, minuteOf, printJson } from '../output';
import { call } from '../remote-server';
import { findSite } from '../site';
import { parseLanderFile } from './parse';

interface PushOptions {
  site?: string;
  publish?: string;
  force?: boolean;
  json?: boolean;
}

type Upload = `POST /api/admin/sites/{site}/lander-${'pictures' | 'videos'}`;

const SAID = {
  published: 'Published',
  scheduled: 'Scheduled',
  saved: 'Saved as the draft of',
  unchanged: 'Nothing has changed in',
};

function read(path: string): Promise<Buffer> {
  return readFile(path).catch(() => {
    throw new CommandError(`${path} cannot be read.`);
  });
}

/** Gives the name that the server keeps a file under. Whatever is no path is left for the server to judge. */
async function upload(
  name: Upload,
  site: number,
  folder: string,
  field: string,
  given: unknown,
): Promise<unknown> {
  if (typeof given !== 'string' || given === '' || LANDER_MEDIA.test(given)) return given;
  try {
    const body = new FormData();
    const bytes = await read(resolve(folder, given.replaceAll('\\', '/')));
    body.set('file', new Blob([new Uint8Array(bytes)]), 'upload');
    return (await call(name, { params: { site }, body })).filename;
  } catch (error) {
    throw error instanceof CommandError ? new CommandError(`${field}: ${error.message}`) : error;
  }
}

async function push(path: string, options: PushOptions): Promise<void> {
  const file = parseLanderFile(await read(path));
  const named = options.site ?? file.site ?? undefined;
  if (named !== undefined && typeof named !== 'string')
    throw new CommandError('site: Give one domain or id.');
  const { id: site } = await findSite(named);

  const folder = dirname(path);
  const pictures = [];
  for (const [index, picture] of [file.pictures ?? []].flat().entries()) {
    pictures.push(
      await upload(
        'POST /api/admin/sites/{site}/lander-pictures',
        site,
        folder,
        `pictures.${index + 1}`,
        picture,
      ),
    );
  }
  const video = await upload('POST /api/admin/sites/{site}/lander-videos', site, folder, 'video', file.video);
  const pushed = await call('POST /api/admin/sites/{site}/lander-files', {
    params: { site },
    body: {
      file: { ...file, pictures, video, ...(options.publish !== undefined && { publish: options.publish }) },
      force: options.force,
    },
  });

  const { outcome, lander } = pushed;
  const next = lander.scheduled_at ? `; its next version goes live at ${minuteOf(lander.scheduled_at)}` : '';
  if (options.json) printJson(pushed);
  else console.log(`${SAID[outcome]} ${lander.address} (${lander.state}${next})`);
}

export const landerCommand = new Command('lander').description('Publish landers from files');

landerCommand
  .command('push')
  .description('Make or update a lander, and publish it; a file with a fault changes nothing')
  .argument('<file>', 'JSON or YAML, as the studio exports it')
  .option('--site <site>', "a domain or an id, in place of the file's")
  .option('--publish <when>', "now, a date, or false for a draft, in place of the file's")
  .option('--force', 'replace unpublished work from the studio')
  .option('--json')
  .action(push);
