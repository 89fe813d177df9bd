import { signUp } from '../fixtures';
import { expect, heading, test } from './fixtures';
import { PROBE } from './variants';

test.afterEach(({ team }) => team.undo());

const REFUSALS = [
  [
    'needsReact99',
    'a library version that the shell lacks',
    /needs react \^99\.0\.0, but shell \w+ has 19\./,
  ],
  ['needsExport', 'an export that the shell lacks', /needs the export CONFETTI of @kindling\/shared\/ui/],
  ['needsCall', 'a call that the server lacks', /needs the call GET \/api\/horoscope/],
  ['claimsLikes', "another remote's route", /mf-likes \w+ and mf-probe \w+ both claim the route \/likes\./],
] as const;

for (const [variant, need, cause] of REFUSALS) {
  test(`a remote that wants ${need} is refused`, async ({ team }) => {
    const { id, output } = await team.publish(variant);
    expect(output).toMatch(cause);

    const { code, stderr } = await team.attempt('promote', PROBE, id);

    expect(code).toBe(1);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
    expect(await team.status(PROBE)).toMatchObject({ live: null, canary: null });
  });
}

test('a shell that would break a live remote is refused, as a promotion and as a rollback', async ({
  page,
  team,
}) => {
  test.slow();
  const oldShell = String((await team.status('shell'))?.live);
  await team.release('shellWithExport');
  const probe = await team.release('needsExport');
  const stderr = `mf-probe ${probe} needs the export CONFETTI of @kindling/shared/ui, which shell ${oldShell} lacks.\n`;

  expect(await team.attempt('promote', 'shell', oldShell)).toMatchObject({ code: 1, stderr });
  expect(await team.attempt('rollback', 'shell')).toMatchObject({ code: 1, stderr });

  await signUp(page.request);
  await page.goto('/probe');
  await expect(heading(page, 'Probe with confetti')).toBeVisible();
});
