name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    name: Linux
    runs-on: ubuntu-latest
    container:
      image: swift:6.3-bookworm
      # WebKit's sandbox makes namespaces of its own.
      options: --privileged
    timeout-minutes: 45
    steps:
      - name: Install what the scripts need
        run: apt-get update && apt-get install --yes --no-install-recommends make python3
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Lint, build, test and run the guards
        run: .ci/run

  ios:
    name: Portable tests on an iOS simulator
    runs-on: macos-26
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
        working-directory: .github/host-app
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Generate the host app's project
        run: brew install xcodegen && xcodegen generate
      - name: Test on an iPhone
        run: |
          phone=$(xcrun simctl list devices available --json |
            jq --exit-status --raw-output '[.devices[][] | select(.name | startswith("iPhone"))][-1].udid')
          xcodebuild test -project Host.xcodeproj -scheme Host -destination "id=$phone" -parallel-testing-enabled NO
