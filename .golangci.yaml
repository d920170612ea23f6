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
