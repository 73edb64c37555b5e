"""The game scene. `scene.py` joins the parts, and the modules beside it are what those parts share."""
