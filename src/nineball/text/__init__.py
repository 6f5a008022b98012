"""What people type: names, and text in any encoding."""
