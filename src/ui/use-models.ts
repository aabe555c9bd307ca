import { ROLES, type Role } from '../models/catalogue';
import type { Manifest } from '../models/compiled-model';
import { availableModel } from '../workers/models/available-models';
import { useLiveQuery } from './use-live-query';

export type Models = Partial<Record<Role, Manifest>>;

/** The model in each role, as models come and go in any tab. Undefined until that is known. No model is started. */
export function useModels(): Models | undefined {
  return useLiveQuery(async () => {
    const manifests = await Promise.all(ROLES.map(availableModel));
    return Object.fromEntries(ROLES.map((role, index) => [role, manifests[index]]));
  });
}
