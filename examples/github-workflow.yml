# Copy to .github/workflows/test-plan.yml. It expects proofplan among the project's devDependencies.
name: Test plan

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # `diff` needs the merge base.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      # Reports are written outside the checkout, where `diff` would take them for part of the change.
      - run: mkdir "$RUNNER_TEMP/test-plan"
      - name: Plan what to test in this pull request
        if: github.event_name == 'pull_request'
        shell: bash
        run: npx --no -- proofplan diff --format comment | tee -a "$GITHUB_STEP_SUMMARY" > "$RUNNER_TEMP/test-plan/checklist.md"
      # Any runner that writes JUnit XML, or another report that docs/results.md lists, will do.
      - run: npx vitest run --reporter=default --reporter=junit --outputFile.junit="$RUNNER_TEMP/junit.xml"
      - name: Check the plans against the specs and the results
        if: ${{ !cancelled() }}
        run: npx --no -- proofplan check --results "$RUNNER_TEMP/junit.xml"
      - name: Write the page
        if: ${{ !cancelled() }}
        run: npx --no -- proofplan view --results "$RUNNER_TEMP/junit.xml" --out "$RUNNER_TEMP/test-plan/index.html"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: test-plan
          path: ${{ runner.temp }}/test-plan

  # Only this job may write, and it runs none of the pull request's code. A fork's token cannot comment: its checklist
  # is in the run's summary.
  comment:
    needs: check
    if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: test-plan
      - name: Post the checklist, or update the earlier one
        if: hashFiles('checklist.md') != ''
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          ISSUES: repos/${{ github.repository }}/issues
          NUMBER: ${{ github.event.pull_request.number }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: |
          printf '\n[Download the test plan](%s#artifacts) to run these in a browser.\n' "$RUN" >> checklist.md
          ours='.[] | select(.user.login == "github-actions[bot]" and (.body | startswith("<!-- proofplan:comment -->"))) | .id'
          id=$(gh api --paginate "$ISSUES/$NUMBER/comments" --jq "$ours" | tail -n 1)
          if [ -n "$id" ]; then
            gh api --silent --method PATCH "$ISSUES/comments/$id" --field body=@checklist.md
          else
            gh api --silent "$ISSUES/$NUMBER/comments" --field body=@checklist.md
          fi
