#!/bin/sh
# Usage: file-an-issue.sh ORIGIN USER TITLE BODY, with the password on standard input.
set -eu
sitelore browser navigate "$1/user/login" --headless
sitelore browser type '#password' --stdin
sitelore browser type '#user_name' "$2" --submit
sitelore browser navigate "$1/$2/demo/issues/new"
sitelore browser fill-form 'textbox "Title"' "$3" 'textarea[name=content]' "$4"
sitelore browser click 'button "Create Issue"'
sitelore browser close
