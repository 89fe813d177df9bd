import type { LogoKind, Settings } from '@kindling/shared/contract';
import { notFound } from '../base/refusal';
import type { Api } from '../http/api';
import type { Site } from './site';

/** A PNG file, named by its content. It stays when it is replaced, because mail that was sent shows it. */
export interface Logo {
  file: string;
  width: number;
  height: number;
}

export type Logos = Partial<Record<LogoKind, Logo>>;

const FOLDER = 'logos';
const WIDE_FROM = 1.6;

export function logoKey({ file }: Pick<Logo, 'file'>): string {
  return `${FOLDER}/${file}`;
}

export function logoPath(logo: Logo): string {
  return `/${logoKey(logo)}`;
}

/** A wide logo is taken to spell the site's name. */
export function isWide({ width, height }: Logo): boolean {
  return width / height >= WIDE_FROM;
}

export function mainLogoOf({ logos }: Site): Logo | undefined {
  return logos.logo ?? logos.on_dark ?? logos.icon;
}

export function presentLogo(site: Site): Settings['logo'] {
  const [logo, { on_dark }] = [mainLogoOf(site), site.logos];
  if (!logo) return null;
  const ratio = logo.width / logo.height;
  return { path: logoPath(logo), on_dark: on_dark ? logoPath(on_dark) : null, ratio, has_name: isWide(logo) };
}

/** On every host, since the back office shows one site's logo on another's. */
export function logoRoute({ app }: Api): void {
  app.get<{ Params: { file: string } }>(`/${FOLDER}/:file`, async (request, reply) => {
    const picture = await app.services.storage.get(logoKey(request.params));
    if (!picture) throw notFound();
    return reply.type('image/png').header('cache-control', 'max-age=31536000, immutable').send(picture);
  });
}
