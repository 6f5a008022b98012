name: Attach the Windows ZIP to a release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  windows-zip:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - name: Build it
        shell: bash -el {0}
        run: |
          python -m pip install -c constraints.txt uv
          python -m tools.windows_zip nineball-windows.zip
      - name: Attach it
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" nineball-windows.zip --clobber
