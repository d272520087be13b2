name: Sangam

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: Test on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, command: .ci/run }
          - { system: windows-latest, command: python packaging/run.py test }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      # run.py fetches the Python that .python-version names.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - run: ${{ matrix.command }}

  installers:
    name: Build and check the installers
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # The repairs in wine.py are for Debian 12's Wine, and the check makes namespaces.
    container:
      image: debian:12
      options: --privileged
    steps:
      - name: Install the tools
        run: |
          apt-get update
          apt-get install -y --no-install-recommends binutils bubblewrap bzip2 ca-certificates \
            debootstrap desktop-file-utils git libegl1 libfontconfig1 libgl1 libglib2.0-0 \
            libdbus-1-3 libxkbcommon0 nsis wine wine64 xdotool xvfb xz-utils
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: uv run --no-project packaging/installers/build.py
      - run: uv run --no-project packaging/installers/check.py
      - uses: actions/upload-artifact@v5
        with:
          name: installers
          path: build/dist
          compression-level: 0
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: screenshots
          path: build/screenshots

  windows:
    name: Try the installer on Windows itself
    needs: installers
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: installers
          path: dist
      - name: Install, and do the main jobs
        run: |
          $tree = "$env:RUNNER_TEMP\मेरा काम\Sangam"
          Start-Process -Wait (Get-Item dist\*.exe).FullName "/S /D=$tree"
          & "$tree\program\python.exe" -I packaging\check_install.py --precompiled `
            --command "$tree\bin\sangam.exe" --screenshot "$PWD\windows.png"
      - uses: actions/upload-artifact@v5
        with:
          name: screenshot-on-windows
          path: windows.png
