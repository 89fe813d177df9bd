import type { Gif } from '@kindling/shared/contract';
import { isBuiltInGif, type BuiltInGif } from '@kindling/shared/rules';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import { ARTWORK_SIZE } from './artwork';
import { findProvidedGif } from './giphy';

export function builtInGif(id: BuiltInGif): Gif {
  return { id, title: '', url: `/gifs/${id}.svg`, ...ARTWORK_SIZE };
}

export async function requireGif(ctx: Services, id: string): Promise<Gif> {
  const gif = isBuiltInGif(id) ? builtInGif(id) : await findProvidedGif(ctx, id);
  if (!gif) throw new Refusal(422, 'gif_unavailable');
  return gif;
}
