import type { Role } from '../../models/catalogue';
import type { Manifest } from '../../models/compiled-model';
import { getModel } from '../../store/models/models';
import { hostedManifest } from './hosted-models';

/**
 * The model that would run in a role. The sentence encoder counts before it is stored, since it comes with the
 * app and is fetched on first use; the others are large, and wait for the user to install them.
 */
export async function availableModel(role: Role): Promise<Manifest | undefined> {
  return (await getModel(role))?.manifest ?? (role === 'encoder' ? hostedManifest(role) : undefined);
}
