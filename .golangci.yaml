version: "2"
linters:
  enable: [copyloopvar, depguard, errorlint, gocritic, intrange, nolintlint, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    depguard:
      rules:
        loop-needs-only-the-standard-library:
          files: ["**/engine/loop/*.go", "!$test"]
          allow: [$gostd]
        imports-point-one-way:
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
        a-picture-reads-only-a-history:
          files: ["**/term/internal/ui/picture/**", "**/term/internal/history/**", "!$test"]
          deny:
            - pkg: github.com/fixstep/fixstep/term/internal/run
            - pkg: github.com/fixstep/fixstep/term/internal/lesson
            - pkg: github.com/fixstep/fixstep/term/internal/ui/page
        only-a-command-starts-a-process:
          files: ["**/term/internal/**", "!**/term/internal/outside/program/**", "!**/term/internal/e2e/**", "!$test"]
          deny:
            - pkg: os/exec
            - pkg: github.com/fixstep/fixstep/term/internal/outside/program
        a-scene-knows-no-clock:
          files: ["**/scene/**"]
          deny:
            - pkg: time
            - pkg: github.com/fixstep/fixstep/engine
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
