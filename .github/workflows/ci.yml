name: CI

on:
  pull_request:
  # The release workflow calls this one for each push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
        node: ["20.19", latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - if: runner.os == 'macOS'
        run: brew install redis tmux
      - if: runner.os == 'Linux'
        run: sudo .ci/install-programs
      - run: npm test
      - run: npm run check -- packages app

  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      # One recipe's framework needs it.
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
          package-manager-cache: false
      - run: echo "NODE_22=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
          package-manager-cache: false
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      # Without PostgreSQL or Chromium, their checks would be skipped.
      - run: sudo .ci/install-programs
      - run: npm run check -- api browser docs folders recipes release workflows
      - run: npm run lint
      - run: npm run typecheck

  real-agents:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
          package-manager-cache: false
      # The agents run in a network namespace, which Ubuntu keeps from ordinary users by default.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run test:clients

  remote-terminal:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
          package-manager-cache: false
      - run: sudo .ci/install-programs
      # bubblewrap needs a user namespace too.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run build
      - run: npm run pnpm -- --filter @elbowroom/terminal-race run test:remote

  # The lock file holds the last majors that support Node 20. Users of a newer Node get these.
  newest-sdks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: latest
          package-manager-cache: false
      - run: npm run pnpm -- --filter @elbowroom/adapters update --latest ai "@ai-sdk/*" openai
      - run: npm test -- --filter @elbowroom/adapters
