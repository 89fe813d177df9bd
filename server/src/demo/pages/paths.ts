export const GUIDE_PATH = '/demo';
export const LOGIN_PATH = '/demo/login';
export const LOGOUT_PATH = '/demo/logout';
export const STAFF_LOGIN_PATH = '/demo/staff-login';
export const MAILBOX_PATH = '/demo/mailbox';

export const SEE_OTHER = 303;
