"""The conformance checks: docs/checks.md says what each one measures."""
