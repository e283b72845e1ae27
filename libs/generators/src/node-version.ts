/** Loaded before all else, since an older Node fails at the first TypeScript file and does not say why. */
if (Number.parseInt(process.versions.node) < 24) {
  console.error(`This needs Node 24 or newer, and this is Node ${process.versions.node}. Install it, and try again.`);
  process.exit(1);
}

export {};
