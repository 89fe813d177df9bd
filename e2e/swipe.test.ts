import { expect, test } from './fixtures';

test('a card follows the pointer, springs back from a short drag, and is liked by a long one', async ({
  page,
  member,
}) => {
  await page.goto('/swipe-game');
  await expect(page.getByText('4 of 4 likes left today')).toBeVisible();
  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  const pass = page.getByRole('button', { name: /^Pass/ });
  const dock = page.getByRole('navigation', { name: 'Main' });
  await expect(async () => {
    const [button, bar] = [await pass.boundingBox(), await dock.boundingBox()];
    expect(button && bar && bar.y - button.y - button.height, 'the room above the dock').toBeGreaterThan(0);
  }).toPass();
  if (viewport) await page.setViewportSize(viewport);

  const card = page.getByRole('article');
  const name = await card.getByRole('heading').innerText();
  const grip = async (): Promise<{ x: number; y: number }> => {
    await card.hover();
    const { x = 0, y = 0, width = 0, height = 0 } = (await card.boundingBox()) ?? {};
    await page.mouse.down();
    return { x: x + width / 2, y: y + height / 2 };
  };

  const { x, y } = await grip();
  await page.mouse.move(x + 30, y, { steps: 3 });
  await expect(card).toHaveCSS('translate', /^(29|30)(\.\d+)?px/);
  await page.mouse.up();
  await expect(card).toHaveCSS('translate', '0px');
  await expect(card.getByRole('heading')).toHaveText(name, { useInnerText: true });

  await grip();
  await page.mouse.move(x + 150, y + 20, { steps: 5 });
  const played = page.waitForResponse(/\/api\/swipes\/\d+/);
  await page.mouse.up();
  await played;
  await expect(page.getByText('3 of 4 likes left today')).toBeVisible();
  await expect(card.getByRole('heading')).not.toHaveText(name, { useInnerText: true });

  await page.goto('/likes/sent');
  const sent = page.getByRole('list', { name: 'Sent' });
  await expect(sent, `the likes of ${member.name}`).toContainText(name.replace(/,[^,]*$/, ''));
});
