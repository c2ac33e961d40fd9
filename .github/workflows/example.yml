name: Example of the action
on: workflow_dispatch
permissions:
  contents: read
jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: conformance
        uses: ./
        with:
          server: npx -y @modelcontextprotocol/server-filesystem@2026.8.31 .
          spec: latest
          fail-on: must
          working-directory: docs
          args: --timeout 20s
      - if: ${{ !cancelled() && steps.conformance.outputs.report }}
        uses: actions/upload-artifact@v4
        with:
          name: conformance-${{ steps.conformance.outputs.outcome }}
          path: ${{ steps.conformance.outputs.report }}
