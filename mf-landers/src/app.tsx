import { defineRemote } from '@kindling/shared/remote';
import { manifest } from './manifest';
import { pages } from './pages';

export default defineRemote(manifest, { pages });
