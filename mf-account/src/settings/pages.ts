import { lazy } from '@kindling/shared/remote';

export const settingsPages = {
  settings: lazy(async () => ({ default: (await import('./settings-page')).SettingsPage })),
  'reset-password': lazy(async () => ({
    default: (await import('../recovery/reset-request-page')).ResetRequestPage,
  })),
  'reset-password-do': lazy(async () => ({
    default: (await import('../recovery/new-password-page')).NewPasswordPage,
  })),
  'mail-change-do': lazy(async () => ({
    default: (await import('../recovery/mail-change-page')).MailChangePage,
  })),
};
