// Real programs on loopback. Each is made with `new`, has `start` and `stop`, and can be started again.
export { MailServer } from '@kindling/server/testing/smtp';
export { Postgres } from '@kindling/tooling/postgres';
export { freePorts } from '@kindling/tooling/programs';
export { Nginx, type NginxOptions } from './nginx';
export { Seaweed, type S3Settings } from './seaweed';
export { until } from './until';
