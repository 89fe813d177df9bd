const mailed = { layout: 'default', access: 'anyone' } as const;

const resetting = { ...mailed, title: 'account.reset.title', hiddenAlerts: ['entry-warning'] } as const;

export const settingsRoutes = [
  {
    name: 'settings',
    path: '/settings',
    layout: 'default',
    access: 'members',
    title: 'account.settings.title',
    data: ['/api/mail-change', '/api/logins', '/api/blocks', '/api/photos', '/api/profile'],
    hiddenAlerts: ['photo', 'notifications-disabled'],
  },
  { ...resetting, name: 'reset-password', path: '/reset-password' },
  { ...resetting, name: 'reset-password-do', path: '/reset-password/do' },
  { ...mailed, name: 'mail-change-do', path: '/mail-change/do', title: 'account.email.change' },
] as const;
