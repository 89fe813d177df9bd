import { Html } from '../../base/html';

/** Follows the theme's style sheet, which has the font, the reset and the colours. */
export const STYLES = new Html(`
  .bar { background: var(--surface); border-bottom: 1px solid var(--line); }
  .bar > div, main { width: 100%; max-width: 1232px; margin: 0 auto; padding: 0 16px; }
  .bar > div { display: flex; align-items: center; justify-content: space-between; gap: 8px; height: 64px; }
  .bar nav { display: flex; gap: 4px; }
  .bar a { display: flex; align-items: center; gap: 8px; min-height: 44px; text-decoration: none; }
  .bar nav a { padding: 0 16px; border-radius: 22px; font-weight: 600; }
  .bar nav a:hover { background: var(--sunken); }
  .bar nav a[aria-current] { background: var(--text); color: var(--page); }
  .logo { font-size: 1.375rem; font-weight: 800; letter-spacing: -0.015em; }

  main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 32px; padding-block: 24px 56px; }
  main.narrow { max-width: 792px; gap: 20px; }
  section, .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; align-content: start; }
  .columns, .columns > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 32px; align-items: start; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 12px; }
  .spread { justify-content: space-between; }
  h1 { font-size: 1.75rem; }
  h2 { font-size: 1.375rem; }
  small, .muted { color: var(--muted); }
  small { display: block; font-size: 0.875rem; font-weight: 400; }
  .link { color: var(--link); font-weight: 700; text-underline-offset: 2px; }
  .alone { display: inline-flex; align-items: center; justify-self: start; min-height: 44px; }
  .card { padding: 20px; border-radius: 20px; background: var(--surface); box-shadow: var(--shadow-card); }
  .notice { padding: 16px; border-radius: 16px; background: var(--gold-soft); }

  .button {
    display: inline-flex; align-items: center; justify-content: center; min-height: 52px; padding: 0 24px;
    border: 1.5px solid; border-radius: 26px; font-weight: 700; text-decoration: none;
  }
  .button.primary { border-color: transparent; background: var(--primary); color: var(--ink); }
  .button.primary:hover { background: var(--primary-hover); }
  .find { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 4px 8px; }
  .find label { grid-column: 1 / -1; font-size: 0.875rem; font-weight: 700; }
  .find input {
    height: 52px; padding: 0 16px; border: 1.5px solid var(--border); border-radius: 14px; background: var(--surface);
  }

  .hero {
    --focus: var(--primary);
    gap: 16px; padding: 24px 20px; border-radius: 28px; color: var(--on-plum);
    background: radial-gradient(circle at 90% 20%, var(--glow), transparent 70%) var(--plum);
  }
  .hero > p { max-width: 62ch; color: var(--on-plum-muted); }
  .hero strong { color: var(--on-plum); }

  .tour { counter-reset: step; padding: 8px; }
  .tour a, .mails a { display: flex; gap: 12px; padding: 12px; border-radius: 14px; text-decoration: none; }
  .tour a:hover, .mails a:hover { background: var(--sunken); }
  .tour a::before {
    counter-increment: step; content: counter(step); display: grid; flex: none; place-items: center;
    width: 36px; height: 36px; border-radius: 18px 18px 18px 6px;
    background: var(--primary); color: var(--ink); font-weight: 800;
  }
  .tour b { color: var(--link); text-decoration: underline; text-underline-offset: 2px; }

  .logins { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr)); gap: 12px; }
  .login { display: flex; align-items: center; gap: 12px; width: 100%; height: 100%; padding: 12px; text-align: start; }
  .login:hover { background: var(--sunken); }
  .login > span { min-width: 0; overflow-wrap: anywhere; }
  .avatar { flex: none; width: 56px; height: 56px; border-radius: 50%; object-fit: cover; object-position: 50% 15%; }
  img.avatar { box-shadow: 0 0 0 1px var(--line); }
  span.avatar { display: grid; place-items: center; background: var(--gold-soft); font-size: 1.375rem; font-weight: 800; }

  .mails { padding: 8px; }
  .mails a { flex-wrap: wrap; justify-content: space-between; gap: 0 12px; }
  .mails, .letter { overflow-wrap: anywhere; }
  .letter p { white-space: pre-line; }

  @media (min-width: 992px) {
    .bar > div { height: 76px; }
    main { padding-top: 32px; }
    h1 { font-size: 2.25rem; }
    .hero { padding: 40px; }
    .columns { grid-template-columns: 420px minmax(0, 1fr); gap: 40px; }
  }
`);
