import type { Domain } from '../http/domain';
import { adminRoutes } from './admin-routes';
import { browserRoutes } from './browser-routes';
import { withdrawalMail } from './canary';
import { officeRoutes } from './office-routes';
import { previewRoutes } from './preview';
import { pruneReleases, removeReleaseFiles } from './prune';
import { sweepReports } from './reports';

export const releasesDomain: Domain = {
  name: 'releases',
  jobs: [withdrawalMail, pruneReleases, removeReleaseFiles, sweepReports],
  routes(api) {
    adminRoutes(api);
    officeRoutes(api);
    browserRoutes(api);
    previewRoutes(api.app);
  },
};
