"""`python -m nineball`."""

from nineball.cli import main

if __name__ == "__main__":
    main()
