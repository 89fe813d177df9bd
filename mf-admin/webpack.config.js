import { remotePreset } from '@kindling/tooling/webpack';

export default remotePreset(import.meta.url);
