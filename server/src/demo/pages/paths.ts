export const GUIDE_PATH = '/demo';
export const LOGIN_PATH = '/demo/login';
export const LOGOUT_PATH = '/demo/logout';
export const STAFF_LOGIN_PATH = '/demo/staff-login';
export const MAILBOX_PATH = '/demo/mailbox';
export const POSTBACKS_PATH = '/demo/postbacks';
export const RECEIVER_PATH = '/demo/postbacks/receiver';

export const SEE_OTHER = 303;
