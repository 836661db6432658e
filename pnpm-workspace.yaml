packages:
  - packages/*
  - apps/*
  - scripts/checks
  - tests/provider

allowBuilds:
  "@google/genai": false
  esbuild: true
  node-pty: true
  protobufjs: false

# The scripts behind `npm start` and `npm test` install when the lock file changes.
verifyDepsBeforeRun: false
