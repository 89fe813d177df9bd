import { createHash } from 'node:crypto';
import sharp, { type OutputInfo } from 'sharp';
import { StaffRefusal } from '../../base/refusal';
import type { Services } from '../../base/services';
import { whenFree } from '../../photos/turns';
import { logoKey, type Logo } from '../logos';

const FORMATS = ['png', 'jpeg', 'webp', 'gif', 'heif', 'svg'];
const LARGEST = { width: 1024, height: 512, fit: 'inside' } as const;
const SHORTEST_SIDE = 32;
const SECONDS_TO_DRAW = 10;

function refuse(message: string): never {
  throw new StaffRefusal(422, 'invalid_logo', message);
}

function refuseAsUnreadable(): never {
  refuse('This file cannot be read as a picture. Give a PNG, SVG, JPEG, WebP, AVIF or GIF.');
}

/** An SVG that is read from memory has no address, so its renderer fetches nothing that it refers to. */
async function rasterise(bytes: Uint8Array): Promise<{ data: Buffer; info: OutputInfo }> {
  const picture = sharp(bytes, { autoOrient: true }).timeout({ seconds: SECONDS_TO_DRAW });
  const { format } = await picture.metadata().catch(refuseAsUnreadable);
  if (!FORMATS.includes(format)) refuseAsUnreadable();
  const drawn = await picture
    .resize({ ...LARGEST, withoutEnlargement: format !== 'svg' })
    .ensureAlpha()
    .png()
    .toBuffer()
    .catch(refuseAsUnreadable);
  const { channels, isOpaque } = await sharp(drawn).stats();
  if (channels.at(-1)?.max === 0) refuse('This picture is empty. In an SVG, turn any text into outlines.');
  const trimmed = isOpaque ? sharp(drawn) : sharp(drawn).trim({ background: '#0000' });
  return trimmed.png().toBuffer({ resolveWithObject: true }).catch(refuseAsUnreadable);
}

/** Stores an upload as a PNG without its transparent margins. The upload itself is never kept. */
export async function storeLogo({ storage }: Services, bytes: Uint8Array): Promise<Logo> {
  const { data, info } = await whenFree(() => rasterise(bytes));
  const { width, height } = info;
  if (Math.min(width, height) < SHORTEST_SIDE) {
    refuse(`This picture is ${width} by ${height} pixels, and each side needs ${SHORTEST_SIDE} or more.`);
  }
  const logo = { file: `${createHash('sha256').update(data).digest('hex').slice(0, 32)}.png`, width, height };
  await storage.put(logoKey(logo), data);
  return logo;
}
