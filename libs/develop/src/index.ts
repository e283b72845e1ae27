/**
 * Runs a controller from source in the place of the deployed one. It changes that Deployment's replicas and where the
 * webhooks are called, and changes both back. It never picks a cluster by itself: the current context may be anything.
 */
export { develop, type Development } from './develop.ts';
