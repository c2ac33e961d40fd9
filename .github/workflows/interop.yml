name: SDK matrix
on:
  push:
    branches: [main]
    # The servers, and all that can change a verdict on them.
    paths: &inputs
      - .ci/apt
      - .ci/interop
      - .github/workflows/interop.yml
      - harness/**
      - interop/**
      - library/**
      - reports/baseline.ts
      - schemas/**
      - scripts/schemas/**
      - suites/**
      - package-lock.json
  pull_request:
    paths: *inputs
  workflow_dispatch:
permissions:
  contents: read
jobs:
  interop:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      # The runner's image has Python, Rust, a JDK and Maven.
      - uses: actions/setup-go@v6
        with:
          go-version-file: interop/go/go.mod
          cache-dependency-path: interop/*/go.sum
      - name: Allow the servers' network namespace without root
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/interop
