"""Odds, reviews and simulations as tables and charts. Each command imports only its own."""
