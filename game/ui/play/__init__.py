"""The game scene, in layers that import one way: `scene` > `input` > `overlays` > `world` > `playback`."""
