#!/bin/sh
# The two pages' JavaScript. Debian's eslint finds its modules by NODE_PATH.
NODE_PATH=${NODE_PATH:-/usr/share/nodejs} exec eslint --max-warnings 0 srcs
