/**
 * Every way to install an operator, derived from its kinds' schemas and its apps' declarations. kustomize, Helm and
 * OLM get the same objects, and a release's files differ from those in config/ only in what `Release` holds.
 */
export { NOTICE, under, yamlText, type File } from './file-text.ts';
export { derivedFiles, kustomizeFiles } from './files.ts';
export { generate } from './generate.ts';
export { imageNames, type Images } from './images.ts';
export { folder, type Folder } from './kustomize/folder.ts';
export { CLUSTER_EGRESS, METRICS_READERS } from './objects/network-policy.ts';
export { defineOperator, labelsOf, type Operator } from './operator.ts';
export { releaseFiles } from './release-files.ts';
export { unreleased, type Release } from './release.ts';
