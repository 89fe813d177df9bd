import type { Domain } from '../http/domain';
import { removePhotoFiles } from './files';
import { photoRoutes } from './routes';

export const photosDomain: Domain = { name: 'photos', routes: photoRoutes, jobs: [removePhotoFiles] };
