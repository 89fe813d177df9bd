import type { Domain } from '../http/domain';
import { presentCompany } from './company';
import { companyOfficeRoutes } from './office';

export const companiesDomain: Domain = {
  name: 'companies',
  routes(api) {
    companyOfficeRoutes(api);
    api.anyone('GET /api/companyinfo.php', presentCompany);
  },
};
