export const GUIDE_PATH = '/demo';
export const LOGIN_PATH = '/demo/login';
export const LOGOUT_PATH = '/demo/logout';
export const MAILBOX_PATH = '/demo/mailbox';
