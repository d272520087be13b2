"""The release's number, which the build reads from here."""

version = "0.2.0"
