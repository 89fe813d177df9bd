import { accountsDomain } from './accounts';
import { documentsDomain } from './documents';
import { serverDomain } from './http';
import type { Domain } from './http/domain';
import { paymentsDomain } from './payments';
import { photosDomain } from './photos';
import { releasesDomain } from './releases';
import { sitesDomain } from './sites';

export const domains: readonly Domain[] = [
  serverDomain,
  sitesDomain,
  accountsDomain,
  photosDomain,
  paymentsDomain,
  releasesDomain,
  documentsDomain,
];
