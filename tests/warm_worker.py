"""Moves a fork of a borrowed server into its command's folder and variables, and runs a script."""

import json
import os
import runpy
import sys

_, folder, variables, *sys.argv = sys.argv
os.chdir(folder)
os.environ.update(json.loads(variables))
runpy.run_path(sys.argv[0], run_name="__main__")
