version: "2"
linters:
  enable: [copyloopvar, depguard, errorlint, gocritic, intrange, lll, nolintlint, revive, unconvert, unparam, usestdlibvars, wastedassign]
  exclusions:
    rules:
      - linters: [lll] # a file or a screen that a test quotes is clearer on one line
        path: _test\.go|e2e/samples
  settings:
    lll:
      line-length: 120
      tab-width: 4
    depguard:
      rules:
        loop-needs-only-the-standard-library:
          files: ["**/engine/loop/*.go", "!$test"]
          allow: [$gostd]
        a-scene-knows-no-clock:
          files: ["**/scene/**"]
          deny:
            - pkg: time
            - pkg: github.com/fixstep/fixstep/engine
        the-engine-knows-no-terminal:
          files: ["**/engine/**", "**/scene/**"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
            - pkg: github.com/gdamore
            - pkg: github.com/charmbracelet
            - pkg: github.com/spf13
        only-ui-knows-what-a-cell-is:
          files: ["**/term/internal/**", "!**/term/internal/ui/**", "!**/term/internal/e2e/**"]
          deny:
            - pkg: github.com/fixstep/fixstep/term/internal/ui
            - pkg: github.com/gdamore
            - pkg: github.com/charmbracelet
        # All that a page can import. The rooms below keep it from importing the five that are left out here.
        pages-touch-no-file-process-or-terminal:
          files:
            - "**/engine/**"
            - "**/scene/**"
            - "**/term/internal/**"
            - "!**/term/internal/{disk,spool,e2e,outside/program,ui/tty}/**"
            - "!**/engine/loop/nap_linux.go" # only sleeps, and is not built for a browser
            - "!**/script/quiet/*" # only silences the log
            - "!$test"
          deny:
            - pkg: os
            - pkg: net
            - pkg: syscall
            - pkg: io/ioutil
            - pkg: log
            - pkg: github.com/gdamore
            - pkg: golang.org/x/term

        # The rooms of term/internal, from the bottom up. Each may import only those that it lists.
        helpers:
          files: ["**/term/internal/{text,recent,stats,spool}/**"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
        history:
          list-mode: lax
          files: ["**/term/internal/{history,config}/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/recent
        measure:
          list-mode: lax
          files: ["**/term/internal/measure/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/history
        script:
          list-mode: lax
          files: ["**/term/internal/script/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/history
            - github.com/fixstep/fixstep/term/internal/config
            - github.com/fixstep/fixstep/term/internal/recent
            - github.com/fixstep/fixstep/term/internal/script/quiet
        rows:
          list-mode: lax
          files: ["**/term/internal/outside/rows/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/stats
        run:
          list-mode: lax
          files: ["**/term/internal/run/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/history
            - github.com/fixstep/fixstep/term/internal/script
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/outside/rows
        outside:
          list-mode: lax
          files: ["**/term/internal/{outside/program,outside/watch,trace}/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/recent
            - github.com/fixstep/fixstep/term/internal/history
            - github.com/fixstep/fixstep/term/internal/script
            - github.com/fixstep/fixstep/term/internal/run
            - github.com/fixstep/fixstep/term/internal/outside/rows
        table-of-findings:
          list-mode: lax
          files: ["**/term/internal/finding/*.go", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/history
        findings:
          list-mode: lax
          files: ["**/term/internal/finding/*/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/stats
            - github.com/fixstep/fixstep/term/internal/config
            - github.com/fixstep/fixstep/term/internal/history
            - github.com/fixstep/fixstep/term/internal/script
            - github.com/fixstep/fixstep/term/internal/run
            - github.com/fixstep/fixstep/term/internal/outside/rows
            - github.com/fixstep/fixstep/term/internal/finding
        teach:
          list-mode: lax
          files: ["**/term/internal/teach/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/config
            - github.com/fixstep/fixstep/term/internal/history
            - github.com/fixstep/fixstep/term/internal/measure
            - github.com/fixstep/fixstep/term/internal/script
            - github.com/fixstep/fixstep/term/internal/run
            - github.com/fixstep/fixstep/term/internal/finding
            - github.com/fixstep/fixstep/term/internal/teach/lesson
            - github.com/fixstep/fixstep/term/internal/teach/link
        disk:
          list-mode: lax
          files: ["**/term/internal/disk/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/config
            - github.com/fixstep/fixstep/term/internal/script
            - github.com/fixstep/fixstep/term/internal/teach
            - github.com/fixstep/fixstep/term/internal/outside/watch
        pictures:
          list-mode: lax
          files: ["**/term/internal/ui/{canvas,image,keys,picture,tty}/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/history
            - github.com/fixstep/fixstep/term/internal/measure
            - github.com/fixstep/fixstep/term/internal/ui/canvas
            - github.com/fixstep/fixstep/term/internal/ui/keys
        reports:
          list-mode: lax
          files: ["**/term/internal/ui/report/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/history
            - github.com/fixstep/fixstep/term/internal/finding
            - github.com/fixstep/fixstep/term/internal/ui/canvas
            - github.com/fixstep/fixstep/term/internal/ui/picture
        the-browser-is-given-pages-and-no-file:
          files: ["**/term/web/{player,worker}/**", "!$test"]
          deny:
            - pkg: os
            - pkg: github.com/fixstep/fixstep/term/cli
            - pkg: github.com/fixstep/fixstep/term/internal/disk
            - pkg: github.com/fixstep/fixstep/term/internal/ui/tty
        pages:
          list-mode: lax
          files: ["**/term/internal/ui/page/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term
          allow:
            - github.com/fixstep/fixstep/term/internal/text
            - github.com/fixstep/fixstep/term/internal/history
            - github.com/fixstep/fixstep/term/internal/measure
            - github.com/fixstep/fixstep/term/internal/script
            - github.com/fixstep/fixstep/term/internal/run
            - github.com/fixstep/fixstep/term/internal/finding
            - github.com/fixstep/fixstep/term/internal/teach
            - github.com/fixstep/fixstep/term/internal/outside/rows
            - github.com/fixstep/fixstep/term/internal/outside/watch
            - github.com/fixstep/fixstep/term/internal/ui/canvas
            - github.com/fixstep/fixstep/term/internal/ui/keys
            - github.com/fixstep/fixstep/term/internal/ui/picture
            - github.com/fixstep/fixstep/term/internal/ui/page
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
