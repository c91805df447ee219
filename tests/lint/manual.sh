#!/bin/sh
# The man page.
exec mandoc -T lint -W warning docs/lem-in.1
