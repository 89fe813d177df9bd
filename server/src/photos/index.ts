import type { Domain } from '../http/domain';
import { removePhotoFiles } from './files';
import { photoData } from './personal-data';
import { photoRoutes } from './routes';

export const photosDomain: Domain = {
  name: 'photos',
  personalData: photoData,
  routes: photoRoutes,
  jobs: [removePhotoFiles],
};
