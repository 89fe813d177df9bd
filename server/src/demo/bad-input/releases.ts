import { aBuild } from '../../testing/builds';
import { startWith, Team } from '../../testing/team';
import type { TestServer } from '../../testing/test-server';

const template = {
  name: 'gallery',
  label: 'Gallery',
  about: 'Faces.',
  texts: { headline: { label: 'Headline', max: 80, message: 'headline' } },
  pictures: 2,
  video: true,
};

const routes = [
  {
    name: 'landers-gallery',
    path: '/landers/gallery/{slug?}',
    layout: 'lander' as const,
    access: 'anyone' as const,
    data: ['/api/landers/gallery?slug={slug}&draft={draft}', '/api/members/{slug}'],
  },
];

/** A shell, and `mf-landers` with `l2` live after `l1`, and `l3` waiting. */
export async function installReleases(server: TestServer): Promise<void> {
  const landers = (id: string) =>
    aBuild(
      'mf-landers',
      id,
      { manifest: { routes, templates: [template] } },
      { 'lang/en.json': '{"headline":"Hello"}' },
    );
  await startWith(server, [aBuild('shell', 's1'), landers('l1')]);
  const team = await Team.create(server);
  await team.publish(landers('l2'));
  await team.publish(landers('l3'));
  await team.promote('mf-landers', 'l2');
}
