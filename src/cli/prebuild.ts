// The program that scripts/prebuild-packs.js runs. It is no part of the command.
import { join } from 'node:path';
import { prebuildPack } from '../pack/prebuilt/compile.js';
import { buildStamp, bundledFolder, bundledPacks, PREBUILT_PATH } from './installation.js';

for (const id of bundledPacks()) await prebuildPack(bundledFolder(id), join(PREBUILT_PATH, id), buildStamp());
