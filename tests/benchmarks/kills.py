"""Two hundred kills of the real program. It stops at the first that loses or damages anything."""

from tests.killing import main

if __name__ == "__main__":
    main(
        {
            "edits": 64,
            "imports": 40,
            "merges": 30,
            "migrations": 30,
            "edits_during_jobs": 6,
            "jobs": 30,
        }
    )
