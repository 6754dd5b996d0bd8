name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: debian:12
      # The Debian 13 root needs mounts of its own, and the tests a process that reaps orphans.
      options: --privileged --init
    env:
      # The public samples are other people's data, and are not in the repository.
      BINDERY_REQUIRE_SAMPLES: ''
    steps:
      - name: Install git
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Run every check
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
