name: Test and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm

      - name: Install a display, and allow Chromium's sandbox its user namespaces
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth fonts-dejavu-core fonts-noto-cjk shared-mime-info libglib2.0-bin
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      # These two runners start with a screen that is smaller than the tests' window.
      - name: Enlarge the screen of Windows
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - name: Enlarge the screen of macOS
        if: runner.os == 'macOS'
        run: |
          swift - <<'END'
          import CoreGraphics
          let display = CGMainDisplayID()
          let modes = CGDisplayCopyAllDisplayModes(display, nil) as! [CGDisplayMode]
          var change: CGDisplayConfigRef?
          CGBeginDisplayConfiguration(&change)
          CGConfigureDisplayWithDisplayMode(change, display, modes.max { $0.width < $1.width }, nil)
          CGCompleteDisplayConfiguration(change, .forSession)
          END

      - run: npm test
      - if: runner.os == 'Linux'
        run: npm run lint && npm run typecheck && npm run test:package
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, flags: --linux, files: dist/*.AppImage }
          - { os: macos-latest, flags: --mac --arm64 --x64, files: dist/*.dmg }
          - { os: windows-latest, flags: --win, files: dist/*.exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: node scripts/package.mjs ${{ matrix.flags }}
      - uses: actions/upload-artifact@v5
        with:
          name: picket-${{ runner.os }}
          path: ${{ matrix.files }}
          if-no-files-found: error
