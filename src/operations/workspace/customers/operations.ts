import { createCustomerProfile } from './create-customer-profile.js';
import { listCustomerChangeImpacts } from './list-customer-change-impacts.js';
import { listCustomerObligationInstances } from './list-customer-obligation-instances.js';
import { listCustomerProfiles } from './list-customer-profiles.js';
import { previewCustomerLifecycle } from './preview-customer-lifecycle.js';
import { recomputeCustomerChangeImpacts } from './recompute-customer-change-impacts.js';
import { runCustomerApplicability } from './run-customer-applicability.js';
import { updateCustomerChangeImpact } from './update-customer-change-impact.js';
import { updateCustomerObligationInstance } from './update-customer-obligation-instance.js';

export const CUSTOMER_OPERATIONS = [
  listCustomerProfiles,
  previewCustomerLifecycle,
  listCustomerObligationInstances,
  listCustomerChangeImpacts,
  createCustomerProfile,
  runCustomerApplicability,
  updateCustomerObligationInstance,
  recomputeCustomerChangeImpacts,
  updateCustomerChangeImpact,
] as const;
