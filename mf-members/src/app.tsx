import { defineRemote } from '@kindling/shared/remote';
import { manifest } from './manifest';

export default defineRemote(manifest, { pages: {} });
