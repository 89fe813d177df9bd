import type { Domain } from '../http/domain';
import { presentCompany } from './company';

export const companiesDomain: Domain = {
  name: 'companies',
  routes(api) {
    api.anyone('GET /api/companyinfo.php', presentCompany);
  },
};
