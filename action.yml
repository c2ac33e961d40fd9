name: MCP conformance
description: Check an MCP server against the specification, with annotations and a job summary

# No input has a default that would override the config file.
inputs:
  server:
    description: The command that starts the server
  url:
    description: The endpoint of an HTTP server. With server too, that is launched and checked here
  spec:
    description: A comma list of revisions, latest or all
  fail-on:
    description: must, should, compat or never
  baseline:
    description: The file of accepted failures
  config:
    description: The config file, if it is not mcp-conformance.config.json
  working-directory:
    description: Where the check runs, and what the other paths are relative to
    default: .
  args:
    description: More flags, split at spaces and line breaks. Quotes group words, and nothing is expanded
  compare:
    description: On a pull request, compare with its base. report adds that to the summary, gate also fails on a breaking change, and off does neither
    default: report
  build:
    description: The command that builds the server, for the comparison

outputs:
  report:
    description: The path of the JSON report, or empty if the run wrote none
    value: ${{ steps.check.outputs.report }}
  outcome:
    description: passed, failed or unjudged
    value: ${{ steps.check.outputs.outcome }}
  comparison:
    description: The path of the JSON comparison with a pull request's base, or empty if there is none
    value: ${{ steps.compare.outputs.comparison }}

runs:
  using: composite
  steps:
    - id: build
      name: Build the checker
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        npm run build

    - id: check
      name: Check the server
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_SERVER: ${{ inputs.server }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_SPEC: ${{ inputs.spec }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_ARGS: ${{ inputs.args }}
      run: |
        out=$(mktemp -d "$RUNNER_TEMP/mcp-conformance.XXXXXX")
        flags=(--format "json=$out/report.json" --format "github=$out/annotations" --format "markdown=$out/summary.md")
        add() { if [ -n "$2" ]; then flags+=("$1=$2"); fi; }
        add --server "$INPUT_SERVER"
        add --url "$INPUT_URL"
        add --spec "$INPUT_SPEC"
        add --fail-on "$INPUT_FAIL_ON"
        add --baseline "$INPUT_BASELINE"
        add --config "$INPUT_CONFIG"

        if [[ $INPUT_ARGS = *[![:space:]]* ]]; then
          # xargs reads quotes as a shell does, but runs and expands nothing.
          if ! xargs printf '%s\0' <<<"$INPUT_ARGS" >"$out/args"; then
            echo "::error::The args input has a quote that is not closed on its line."
            echo "outcome=unjudged" >>"$GITHUB_OUTPUT"
            exit 2
          fi
          while IFS= read -r -d '' word; do flags+=("$word"); done <"$out/args"
          rm "$out/args"
        fi

        status=0
        node "$GITHUB_ACTION_PATH/dist/cli.js" "${flags[@]}" || status=$?

        if [ -s "$out/annotations" ]; then cat "$out/annotations"; fi
        if [ -s "$out/summary.md" ]; then cat "$out/summary.md" >>"$GITHUB_STEP_SUMMARY"; fi
        if [ -s "$out/report.json" ]; then echo "report=$out/report.json" >>"$GITHUB_OUTPUT"; fi
        case $status in
          0) outcome=passed ;;
          1) outcome=failed ;;
          *) outcome=unjudged ;;
        esac
        echo "outcome=$outcome" >>"$GITHUB_OUTPUT"
        exit "$status"

    - id: compare
      name: Compare with the base
      # A server that is only a URL has no older version to start.
      if: ${{ !cancelled() && steps.build.outcome == 'success' && github.event.pull_request && inputs.compare != 'off' && (inputs.server || !inputs.url) }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ github.event.pull_request.base.sha }}
        INPUT_SERVER: ${{ inputs.server }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_SPEC: ${{ inputs.spec }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BUILD: ${{ inputs.build }}
        INPUT_COMPARE: ${{ inputs.compare }}
      run: |
        if [ "$INPUT_COMPARE" != report ] && [ "$INPUT_COMPARE" != gate ]; then
          echo "::error::The compare input takes report, gate or off."
          exit 2
        fi
        out=$(mktemp -d "$RUNNER_TEMP/mcp-conformance.XXXXXX")
        flags=(--base "$BASE" --format "json=$out/comparison.json" --format "markdown=$out/summary.md")
        for flag in server url spec fail-on config build; do
          input=INPUT_$(tr a-z- A-Z_ <<<"$flag")
          if [ -n "${!input}" ]; then flags+=("--$flag=${!input}"); fi
        done
        git cat-file -e "$BASE" 2>/dev/null || git fetch --quiet --no-tags --depth=1 origin "$BASE" || true

        status=0
        node "$GITHUB_ACTION_PATH/dist/cli.js" compare "${flags[@]}" || status=$?

        if [ -s "$out/summary.md" ]; then cat "$out/summary.md" >>"$GITHUB_STEP_SUMMARY"; fi
        if [ -s "$out/comparison.json" ]; then echo "comparison=$out/comparison.json" >>"$GITHUB_OUTPUT"; fi
        if [ "$INPUT_COMPARE" = gate ]; then exit "$status"; fi
        case $status in
          0) ;;
          1) echo "::warning::This pull request breaks clients or conformance. The job summary says how." ;;
          *) echo "::warning::The server could not be compared with the base. The log says why." ;;
        esac
