//! Python code-behind for Footlight games.
