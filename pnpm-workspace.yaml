packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: true
  node-pty: true

# The scripts behind `npm start` and `npm test` install when the lock file changes.
verifyDepsBeforeRun: false
