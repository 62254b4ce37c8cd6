name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    name: All tests, in Chromium
    runs-on: ubuntu-24.04
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: npm test

  package:
    name: Packages and real Electron
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            z3: z3-*-x64-glibc-*.zip
            cvc5: cvc5-Linux-x86_64-static.zip
            program: dist/linux-unpacked/qrml-studio
            display: xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24'
          - os: macos-15
            z3: z3-*-arm64-osx-*.zip
            cvc5: cvc5-macOS-arm64-static.zip
            program: dist/mac-arm64/QRML Studio.app/Contents/MacOS/QRML Studio
          - os: windows-2025
            z3: z3-*-x64-win.zip
            cvc5: cvc5-Win64-x86_64-static.zip
            program: dist/win-unpacked/QRML Studio.exe
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci

      - name: Stage the solvers
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          mkdir -p dist/releases && cd dist/releases
          gh release download z3-5.1.0 --repo Z3Prover/z3 --pattern '${{ matrix.z3 }}'
          gh release download cvc5-1.2.1 --repo cvc5/cvc5 --pattern '${{ matrix.cvc5 }}'
          for archive in *.zip; do unzip -q "$archive"; done
          cd ../.. && npm run solvers -- --unpacked dist/releases

      - name: Make the packages
        run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: qrml-studio-${{ matrix.os }}
          path: dist/qrml-studio-*
          if-no-files-found: error

      - name: Run the end-to-end suite in the packaged application
        env:
          QRML_E2E_APP: ${{ matrix.program }}
        run: ${{ matrix.display }} npm run test:e2e
