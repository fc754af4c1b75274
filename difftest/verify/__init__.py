"""Holds each reference against its worked examples and its own forward."""
