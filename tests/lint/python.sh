#!/bin/sh
# The browser tests.
exec ruff check --quiet --no-cache tests/browser
