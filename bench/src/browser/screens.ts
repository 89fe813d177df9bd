import type { Page } from '@playwright/test';

/** A page of the members' app, and what only its content has. */
export interface Screen {
  path: string;
  content: string;
}

export const SEARCH: Screen = { path: '/members', content: '[role=main] li a[href^="/members/"]' };
export const CHATS: Screen = { path: '/chats', content: '[data-layout=chat] a[href^="/chats/"]' };
export const LIKES: Screen = { path: '/likes', content: '[role=main] a[href^="/likes/m/"]' };
export const CREDITS: Screen = { path: '/credits', content: '[role=main] a[href^="/credits/"]' };

/** Runs in the page: follows the link to the path, if one is given, and waits for a frame with the content. */
function timeUntilDrawn({ path, content }: Partial<Screen> & Pick<Screen, 'content'>): Promise<number> {
  const start = path ? performance.now() : 0;
  if (path) {
    const link = document.querySelector<HTMLElement>(`a[href="${path}"]`);
    if (!link) throw new Error(`The page has no link to ${path}.`);
    link.click();
  }
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(reject, 30_000, new Error(`The page does not show ${content}.`));
    const look = (): void => {
      if (!document.querySelector(content)) return void requestAnimationFrame(look);
      clearTimeout(deadline);
      // A task that is set during a frame runs once that frame is drawn.
      setTimeout(() => resolve(performance.now() - start));
    };
    requestAnimationFrame(look);
  });
}

/** Loads a screen, and gives the milliseconds from the start of the navigation until its content is drawn. */
export async function load(page: Page, { path, content }: Screen): Promise<number> {
  await page.goto(path, { waitUntil: 'commit' });
  return page.evaluate(timeUntilDrawn, { content });
}

/** Follows the link to a screen, and gives the milliseconds until its content is drawn. */
export function switchTo(page: Page, screen: Screen): Promise<number> {
  return page.evaluate(timeUntilDrawn, screen);
}
