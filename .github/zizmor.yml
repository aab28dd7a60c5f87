rules:
  unpinned-uses:
    config:
      policies:
        # The callers in workflows/ are for users to copy, and follow major versions.
        org/acceptance/*: ref-pin
        "*": hash-pin
  secrets-outside-env:
    # These take their caller's secret, and so cannot name an environment.
    ignore: [acceptance.yml, resilience.yml]
