name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        java: [17, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - if: runner.os != 'Windows'
        run: .ci/run
      - if: runner.os == 'Windows'
        shell: cmd
        run: mvnw.cmd -B verify

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            files: target/*.deb
          # This image has WiX 3, which jpackage needs for an .msi.
          - os: windows-2022
            files: |
              target/*.msi
              target/*-portable.zip
          # A .dmg runs only on the kind of Mac that built it: Apple silicon here, and Intel below.
          - os: macos-15
            files: target/*.dmg
          - os: macos-15-intel
            files: target/*.dmg
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          # This JDK has the ahead-of-time cache that makes a package start quickly.
          java-version: 25
          cache: maven
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy --no-install-recommends xvfb xauth libgtk-3-0t64 libxtst6 fonts-dejavu-core
      - if: runner.os != 'Windows'
        run: ./mvnw -B -Pinstaller -DskipTests package
      - if: runner.os == 'Windows'
        shell: cmd
        run: mvnw.cmd -B -Pinstaller -DskipTests package
      - uses: actions/upload-artifact@v6
        with:
          name: jadoube-${{ runner.os }}-${{ runner.arch }}
          path: ${{ matrix.files }}
          if-no-files-found: error
