"""The offline player: `play.html`."""
