import {
  cataloguePath,
  languageIn,
  type Catalogue,
  type LanderTemplate,
  type ReleaseDescriptor,
} from '@kindling/shared/manifest';
import { IntlMessageFormat } from 'intl-messageformat';
import { StaffRefusal } from '../../base/refusal';
import type { ReleaseTexts } from '../../documents/release-texts';
import { slotOn } from '../../releases/deployment';
import type { Registry } from '../../releases/registry';
import type { Site } from '../../sites/site';

const PACKAGE = 'mf-landers';

export type Templates = readonly LanderTemplate[];

export function liveLandersRelease(registry: Registry, site: Site): ReleaseDescriptor {
  const release = registry.find(PACKAGE, slotOn(registry.deploymentOf(PACKAGE), site.domain).live);
  if (release) return release;
  throw new StaffRefusal(409, 'no_templates', `No release of ${PACKAGE} is live on this site.`);
}

export function templateNamed(templates: Templates, wanted: unknown): LanderTemplate {
  const template = templates.find(({ name }) => name === String(wanted).trim().toLowerCase());
  if (template) return template;
  const sentence = `Choose one of ${templates.map(({ name }) => name).join(', ')}.`;
  throw new StaffRefusal(422, 'invalid_fields', 'The live release has no such template.', {
    template: sentence,
  });
}

/** What a template says where the marketer says nothing, by field. */
export async function defaultTexts(
  texts: ReleaseTexts,
  release: ReleaseDescriptor,
  template: LanderTemplate,
  { language, site }: { language: string; site: string },
): Promise<Record<string, string>> {
  const catalogue = JSON.parse(
    await texts.read(release, cataloguePath(languageIn(release, language))),
  ) as Catalogue;
  const said = Object.entries(template.texts).map(([field, { message }]) => {
    const compiled = (catalogue[message] ?? '') as ConstructorParameters<typeof IntlMessageFormat>[0];
    return [field, String(new IntlMessageFormat(compiled, language).format({ site }))] as const;
  });
  return Object.fromEntries(said);
}
