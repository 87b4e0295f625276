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
        os: [ubuntu-24.04, windows-2022, macos-14]
        java: [17, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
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
          # A .deb needs the libraries of the release that built it, or later ones.
          - os: ubuntu-22.04
            files: target/*.deb
          # This image has WiX 3, which jpackage needs for an .msi.
          - os: windows-2022
            files: |
              target/*.msi
              target/*-portable.zip
          - os: macos-14
            files: target/*.dmg
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy --no-install-recommends fakeroot binutils libgtk-3-0 libxtst6 fonts-dejavu-core
      - if: runner.os != 'Windows'
        run: ./mvnw -B -Pinstaller -DskipTests package
      - if: runner.os == 'Windows'
        shell: cmd
        run: mvnw.cmd -B -Pinstaller -DskipTests package
      - uses: actions/upload-artifact@v4
        with:
          name: jadoube-${{ runner.os }}
          path: ${{ matrix.files }}
          if-no-files-found: error
