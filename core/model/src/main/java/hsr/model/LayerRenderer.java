package hsr.model;

import hsr.model.tile.LayerPainter;

/** What a {@link LayeredAlgorithm} prepares. */
public interface LayerRenderer extends Renderer, LayerPainter {}
