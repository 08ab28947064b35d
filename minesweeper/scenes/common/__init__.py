"""What the screens share: their base classes, their context and the ways between them."""
