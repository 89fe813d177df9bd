import { lazy } from '@kindling/shared/remote';
import { writtenRoutes } from './routes';

const WrittenPage = lazy(() => import('./written-page'));

export const writtenPages = Object.fromEntries(writtenRoutes.map(({ name }) => [name, WrittenPage]));
