#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail

apt-get update
apt-get install -y openjdk-17-jdk-headless
