stack:
  ready: /hangar

scenarios:
  - cases: scenarios.json
    matrix:
      browser: [chromium, firefox, webkit]
    repeat: 5
    files: [web/public/world.json]
    order:
      - { never: physics, after: outcome, until: [recovered, retried] }
      - { each: action, needs: outcome }
      - { each: [exited, retried], needs: cleanup }
      - { never: cleanup, after: exited }
      - { same: id, except: retried }
    tolerances:
      state: 0.000001 # Math.sin and its kin differ between engines in the last digits
    steps:
      - id: flight
        browser: /hangar
        args: ${{ case }}
        do:
          - until: window.flight
          - evaluate: window.flight.launch(args)
          - click: text=${{ case.selectedAction }}
          - until: window.flight.isSettled()
        evaluate: window.flight.trace()
      - trace: ${{ steps.flight.value }}
