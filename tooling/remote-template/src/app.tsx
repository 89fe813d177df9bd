import { defineRemote } from '@kindling/shared/remote';
import { manifest } from './manifest';
import { SampleNamePage } from './sample-name-page';

export default defineRemote(manifest, { pages: { 'sample-name': SampleNamePage } });
