import type { Settings } from '@kindling/shared/contract';
import type { Site } from './site';

export function dialable(phone: string): string {
  return phone.replace(/[\s\p{Dash}]/gu, '');
}

export function isPhoneNumber(typed: string): boolean {
  return /^\+?\d{5,17}$/.test(dialable(typed).replace(/[()./]/g, ''));
}

export function presentSupport({
  domain,
  settings,
}: Site): Pick<Settings, 'support_email' | 'support_phone'> {
  return {
    support_email: settings.support_email || `support@${domain}`,
    support_phone: dialable(settings.support_phone),
  };
}
